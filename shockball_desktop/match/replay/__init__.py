"""A played match as it is stored, and the picture after each of its ticks."""
