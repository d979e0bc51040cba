"""The user's own files: saves, backups, settings, strategies and spreadsheets."""
