"""How a computer club, or an assistant, builds a squad."""
