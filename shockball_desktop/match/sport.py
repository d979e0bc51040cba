"""The facts of the sport that no ruleset changes."""

OUTCOMES = 20
"""Of a roll."""
GOAL_LINE = 5
"""The steps from the middle to a goal."""
LONGEST_SHOT = 2
"""Nobody shoots from further out than this, and the defenders know it."""

MOVES = ("run", "pass", "shot")
RUN, PASS, SHOT = range(len(MOVES))

BUILD_UP, FINISHING, DEFENCE, SCRAMBLE = range(4)
"""The parts of a team's play. A formation favours one of the first three at the cost of another."""
