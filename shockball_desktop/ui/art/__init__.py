"""The game's people and crests, in one style: flat colours, one shade, and a dark outline."""
