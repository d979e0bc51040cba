"""How computer clubs decide. The user's assistants are this same code."""
