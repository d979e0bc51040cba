"""The tab for the Core, and the ending."""
