"""One folder a problem, as SITE/pNUMBER. The catalogue finds them by looking."""
