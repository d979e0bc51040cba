"""The commentary files, and the commentator who chooses from them."""
