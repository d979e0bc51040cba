"""Table models, and the columns that tables share."""
