"""The animated arena."""
