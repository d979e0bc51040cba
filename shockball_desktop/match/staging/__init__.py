"""Where everyone stands and where the ball is, at any moment of a replay. The window only draws it."""
