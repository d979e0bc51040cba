"""Those who work behind a club's team: its head coach, its agent, its workshop and its hired staff."""
