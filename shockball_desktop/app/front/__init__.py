"""What the pages outside a career need: a world to start in, clubs for an exhibition, and the saved careers."""
