"""The SQLite save: its schema, reading and writing the world, and queries of its history."""
