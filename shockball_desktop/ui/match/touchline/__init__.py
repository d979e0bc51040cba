"""What the user does during his own match: orders, calls and the coach's clock."""
