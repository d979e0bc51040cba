"""All that the screens show, as read-only views. `queries.py` is the way in."""
