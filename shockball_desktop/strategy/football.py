"""Translates strategies that were written for eleven-a-side football."""

from collections.abc import Collection
from dataclasses import replace

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.strategy.conditions import Comparison, Condition, Junction, rewritten
from shockball_desktop.text.translate import Phrase

ROLES = {"goalie": Role.GUARD, "defender": Role.GUARD, "midfielder": Role.WING, "forward": Role.CENTER}

_FULL_TIME, _EXTRA_TIME = 90, 30
FULL_TIME, EXTRA_TIME = 70, 10
"""What those become. A file means the same minutes under any rules, as one that was written for Shockball does."""
_MINUTES = frozenset({"_MI_", "_MR_", "_MT_"})
_HEAD_COUNTS = ("_NUMDEF_", "_NUMMID_", "_NUMATT_")
_OURS, _THEIRS = (("_FORMATION_", 1),), (("_OPPFORMATION_", 1),)
_USUAL = (343, 352, 433, 442, 451, 532, 541)

HOW = Phrase(
    "This is a football file, so it is translated: goalie and defender are Guard, midfielder is Wing and forward is "
    "Center; minutes are scaled from 90 to 70 (minute 80 is 62); a rule on head counts fires in the formations that "
    "had those counts in football; {shapes}."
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


def condition(written: Condition, named: Collection[int]) -> Condition:
    """`named` holds the football formations that the file lines up in."""
    return rewritten(written, lambda comparison: _comparison(comparison, named))


def first_condition(written: Condition) -> Condition:
    """As the first release translated it. A match that was begun there must go on as it began, so never change this."""
    return rewritten(written, _first_comparison)


def _comparison(written: Comparison, named: Collection[int]) -> Condition:
    if written.terms in (_OURS, _THEIRS) and written.number not in list(Formation):
        if is_football(written.number) and written.sign in {"=", "!="}:
            return replace(written, number=formation(written.number).value)
        # The codes do not keep their order, so "> 500" becomes a list of the formations that it stood for.
        token, codes = written.terms[0][0], _stood_for(named if written.terms == _OURS else ())
        return _one_of(written.terms, {formation(code) for code in codes if written.holds({token: code})})
    if written.tokens & set(_HEAD_COUNTS):
        return _about_head_counts(written, _stood_for(named))
    return _in_our_minutes(written)


def _stood_for(named: Collection[int]) -> list[int]:
    """Each of our formations stands for those in the file that become it, or else for the usual ones that do."""
    covered = {formation(code) for code in named}
    return sorted({*named, *(code for code in _USUAL if formation(code) not in covered)})


def _about_head_counts(written: Comparison, codes: list[int]) -> Condition:
    """Ten heads cannot be mapped to four line by line, so it asks for the formations that have such a count."""
    others = tuple(term for term in written.terms if term[0] not in _HEAD_COUNTS)
    remainders: dict[Comparison, set[Formation]] = {}
    for code in codes:
        heads = dict(zip(_HEAD_COUNTS, map(int, str(code)), strict=True))
        counted = add_up(times * heads.get(token, 0) for token, times in written.terms)
        remainders.setdefault(Comparison(others, written.sign, written.number - counted), set()).add(formation(code))
    if not others:
        return _one_of(_OURS, {shape for rest, shapes in remainders.items() if rest.holds({}) for shape in shapes})
    cases = (Junction("and", (_one_of(_OURS, shapes), _in_our_minutes(rest))) for rest, shapes in remainders.items())
    return Junction("or", tuple(cases))


def _one_of(terms: tuple[tuple[str, int], ...], shapes: set[Formation]) -> Condition:
    """No formation has the code 0, so a comparison with it says never or always."""
    left_out = [shape.value for shape in Formation if shape not in shapes]
    if len(left_out) <= 1:
        return Comparison(terms, "!=", max(left_out, default=0))
    choices = tuple(Comparison(terms, "=", code) for code in sorted(map(int, shapes)) or [0])
    return choices[0] if len(choices) == 1 else Junction("or", choices)


def _in_our_minutes(written: Comparison) -> Comparison:
    number = written.number
    if not written.tokens & _MINUTES:
        return written
    if written.terms == (("_MI_", 1),) and number > _FULL_TIME:
        return replace(written, number=FULL_TIME + -(-(number - _FULL_TIME) * EXTRA_TIME // _EXTRA_TIME))
    scaled = round(number * FULL_TIME / _FULL_TIME)
    if written.terms == (("_MI_", 1),) and number < _FULL_TIME:
        # A rule for the last moments of normal time must still find a minute to fire in.
        scaled = min(scaled, FULL_TIME - (2 if written.sign == ">" else 1))
    return replace(written, number=scaled)


def _first_comparison(written: Comparison) -> Condition:
    if written.terms in (_OURS, _THEIRS) and is_football(written.number):
        if written.sign in {"=", "!="}:
            return _comparison(written, ())
        codes = [100 * back + 10 * (10 - back - front) + front for back in range(2, 7) for front in range(1, 5)]
        token = written.terms[0][0]
        return _one_of(written.terms, {formation(code) for code in codes if written.holds({token: code})})
    if written.tokens & _MINUTES:
        return _in_our_minutes(written)
    surplus = {"_NUMDEF_": 3, "_NUMMID_": 2, "_NUMATT_": 1}
    return replace(
        written, number=written.number - add_up(times * surplus.get(name, 0) for name, times in written.terms)
    )
