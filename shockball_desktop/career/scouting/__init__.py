"""What a club can see of other clubs' players, and sending its scout to see more."""
