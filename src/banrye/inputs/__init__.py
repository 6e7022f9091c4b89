"""Inputs: the notation that describes one, and shrinking one that fails."""
