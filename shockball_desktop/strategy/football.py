"""Translates strategies that were written for eleven-a-side football."""

from dataclasses import replace

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.strategy.conditions import Comparison, Condition, Junction, rewritten
from shockball_desktop.strategy.tokens import EXTRA_TIME, FULL_TIME

ROLES = {"goalie": Role.GUARD, "defender": Role.GUARD, "midfielder": Role.WING, "forward": Role.CENTER}

_FULL_TIME, _EXTRA_TIME = 90, 30
_MINUTES = frozenset({"_MI_", "_MR_", "_MT_"})
# How many more of each line a 4-4-2 has than a Diamond.
_SURPLUS = {"_NUMDEF_": 3, "_NUMMID_": 2, "_NUMATT_": 1}
_SHAPES = [100 * back + 10 * (10 - back - front) + front for back in range(2, 7) for front in range(1, 5)]

HOW = (
    "This is a football file, so it is translated: goalie and defender are Guard, midfielder is Wing and forward is "
    "Center; minutes are scaled from 90 to 70 (minute 80 is 62); head counts of 4-4-2 are those of 1-2-1"
)


def is_football(code: int) -> bool:
    return 100 <= code <= 999 and add_up(map(int, str(code))) == 10


def formation(code: int) -> Formation:
    defenders, midfielders, forwards = map(int, str(code))
    if defenders >= 5:
        return Formation.PHALANX
    if forwards >= 3:
        return Formation.SPEAR
    return Formation.SCREEN if midfielders >= 5 else Formation.DIAMOND


def condition(written: Condition) -> Condition:
    return rewritten(written, _comparison)


def _comparison(written: Comparison) -> Condition:
    number = written.number
    if written.terms in ((("_FORMATION_", 1),), (("_OPPFORMATION_", 1),)) and is_football(number):
        return _about_formation(written)
    if written.terms == (("_MI_", 1),) and number > _FULL_TIME:
        return replace(written, number=FULL_TIME + -(-(number - _FULL_TIME) * EXTRA_TIME // _EXTRA_TIME))
    if written.tokens & _MINUTES:
        scaled = round(number * FULL_TIME / _FULL_TIME)
        if written.terms == (("_MI_", 1),) and number < _FULL_TIME:
            # A rule for the last moments of normal time must still find a minute to fire in.
            scaled = min(scaled, FULL_TIME - (2 if written.sign == ">" else 1))
        return replace(written, number=scaled)
    return replace(written, number=number - add_up(times * _SURPLUS.get(token, 0) for token, times in written.terms))


def _about_formation(written: Comparison) -> Condition:
    if written.sign in {"=", "!="}:
        return replace(written, number=formation(written.number).value)
    # The codes do not keep their order, so "> 500" becomes a list of the formations that it stood for.
    token = written.terms[0][0]
    meant = sorted({formation(code).value for code in _SHAPES if written.holds({token: code})})
    return Junction("or", tuple(Comparison(written.terms, "=", code) for code in meant or [0]))
