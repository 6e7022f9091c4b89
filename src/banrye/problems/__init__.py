"""The built-in problems, and how to find one."""
