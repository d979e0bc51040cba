"""Where everyone is, what he is doing and where the camera looks, at any moment. The window only draws it."""
