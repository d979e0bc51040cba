"""Making players, training them, and how they grow and age."""
