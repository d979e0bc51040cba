"""The facts of the sport that no ruleset changes."""

OUTCOMES = 20
"""Of a roll."""
GOAL_LINE = 5
"""The steps from the middle to a goal."""

MOVES = ("run", "pass", "shot")
RUN, PASS, SHOT = range(len(MOVES))
STOPPING = len(MOVES)
"""Added to a move, it gives the knack of a rig that stops that move."""

BUILD_UP, FINISHING, DEFENCE, SCRAMBLE = range(4)
"""The parts of a team's play. A formation favours one of the first three at the cost of another."""

OWN_END, MIDFIELD, NEAR_GOAL = range(3)
ZONES = (NEAR_GOAL,) * 4 + (MIDFIELD,) * 3 + (OWN_END,) * 4
"""By the steps from the ball to the goal that is being attacked."""
