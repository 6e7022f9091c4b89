"""Problems, whether built in, from a pack or the user's own, and how to find one."""
