"""Tests, verdicts, search, shrinking and diagnosis."""
