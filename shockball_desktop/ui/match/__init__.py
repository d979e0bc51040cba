"""The broadcast of a match."""
