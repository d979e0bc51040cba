"""What a strategy and a computer's coach decide: who plays, with what plan, and what to change during the match."""
