"""The standard rules, for code that is not yet handed a ruleset."""

from shockball_desktop.rules.loading import standard_rules

RULES = standard_rules()
