"""The standard rules, for code that is not yet handed a ruleset."""

from shockball_desktop.rules.loading import standard_rules

OUTCOMES = 20
GOAL_LINE = 5

RULES = standard_rules()
ROLL, PERCEPTION, ENERGY, MODIFIERS = RULES.roll, RULES.perception, RULES.energy, RULES.modifiers
INCIDENTS, BOTS, ODDS, MARKS = RULES.incidents, RULES.bots, RULES.odds, RULES.marks
SURGES = list(RULES.surges.values())
STYLES, BOOSTS, FORMATIONS = RULES.styles, RULES.boosts, RULES.formations
