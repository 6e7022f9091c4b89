"""Outside problems in, from packs or the user's own programs; ICPC packages out."""
