"""Looking into a run: traces, the faulty line, and our own methods step by step."""
