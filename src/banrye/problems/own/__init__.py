"""A problem of the user's own: a folder with its `problem.toml`, and the drafting of one."""
