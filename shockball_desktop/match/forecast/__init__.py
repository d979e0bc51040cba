"""Works out the chance of each result from the rules and the players, without playing the match."""
