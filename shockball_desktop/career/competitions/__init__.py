"""The league and the cup: their schedules, their matches, and the season's review."""
