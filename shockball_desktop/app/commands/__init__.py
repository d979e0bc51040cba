"""All that the user can order. Each command is saved whole, or is refused and changes nothing."""
