"""Those who work behind a club's team: its head coach, its agent and its workshop."""
