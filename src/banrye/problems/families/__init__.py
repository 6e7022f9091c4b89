"""What a problem shares with its sequels, so that no problem imports another."""
