"""What is worked out from a match's events: counts, marks, odds and a summary."""
