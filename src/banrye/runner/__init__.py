"""Building and running programs under limits. It takes bytes, and knows no problem."""
