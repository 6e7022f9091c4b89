"""One folder a problem, named site_number. The catalogue finds them by looking."""
