"""Small things that everything shares: text in two languages, errors, notes, sites, scenes, folders."""
