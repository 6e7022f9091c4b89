"""Outside problems, from packs or the user's own programs."""
