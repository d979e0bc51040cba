"""The tab for rigs and research."""
