"""Making a failing input smaller: one engine, and passes that propose edits to it."""
