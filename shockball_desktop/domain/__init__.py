"""Plain typed data and pure rules: players, clubs, contracts, tactics and training."""
