"""What the players decide in each minute: a move, a play, a defence, and what to expect of the ballhandler."""
