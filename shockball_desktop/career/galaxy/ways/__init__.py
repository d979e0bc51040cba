"""The four ways to win a planet: settling, tours, revolts and deals."""
