"""Text for people and from people: translation, numbers, and decoding their files."""
