"""How a computer club, or an assistant, plays the map and runs its agent and its workshop."""
