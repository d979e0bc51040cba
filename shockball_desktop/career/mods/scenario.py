"""A scenario as it is written: a starting club, a situation, and a goal with a deadline."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from shockball_desktop.career.dilemmas import facts
from shockball_desktop.career.dilemmas.library import condition_given, wrong_placeholders
from shockball_desktop.career.mods.roster import roster_of
from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.domain.ranges import MOST_CLUBS, MOST_DIVISIONS, Division, Level, Week
from shockball_desktop.rules.fields import PlayerAge
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import SCENARIO, BrokenMod, Mistake, Mod, parse
from shockball_desktop.rules.overlay import read_as
from shockball_desktop.strategy.parser import ConditionError, parse_condition
from shockball_desktop.text.translate import tr

_Text = Annotated[str, Meta(min_length=1, max_length=700)]
_Optional = Annotated[str, Meta(max_length=700)]
NUMBERS = frozenset(token.lower() for token in facts.CLUB)
"""That its words can show, besides the club's name."""


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    club: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """Of the roster. Without it, the division and the place choose the club."""
    division: Division = MOST_DIVISIONS
    place: Annotated[int, Meta(ge=1, le=MOST_CLUBS)] = MOST_CLUBS
    week: Week = 1
    cash: Annotated[int, Meta(ge=-(10**10), le=10**10)] | None = None
    confidence: Annotated[int, Meta(ge=0, le=100)] | None = None
    youngest: PlayerAge | None = None
    skills: Annotated[float, Meta(ge=-50, le=50)] = 0.0
    stadium: Level | None = None
    training: Level | None = None
    academy: Level | None = None


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    academy_only: bool = False
    rescue: bool = True


class Aim(Struct, frozen=True, forbid_unknown_fields=True):
    text: _Text
    when: _Text
    seasons: Annotated[int, Meta(ge=1, le=100)]
    fails: _Optional = ""
    progress: _Optional = ""
    won: _Optional = ""


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    story: _Text
    goal: Aim
    start: Start = Start()
    limits: Limits = Limits()

    @property
    def texts(self) -> dict[str, str]:
        """All that a reader can be shown, by key."""
        said = {f"goal.{key}": getattr(self.goal, key) for key in ("text", "progress", "won")}
        return {key: text for key, text in {"story": self.story, **said}.items() if text}


@lru_cache(maxsize=16)
def scenario_of(mods: tuple[Mod, ...]) -> tuple[Mod, Scenario] | None:
    """With the mod that has it. Raises `BrokenMod` if it has mistakes, or if there are two."""
    found = [mod for mod in mods if mod.text(SCENARIO) is not None]
    if not found:
        return None
    mod, file = found[-1], found[-1].path(SCENARIO)
    if len(found) > 1:
        cause = tr("A career can have only one scenario, and {name} has one too.", name=quoted(found[0].name))
        raise BrokenMod(Mistake(file, "", cause, tr("Leave one of them out.")))
    scenario = read_as(Scenario, parse(mod.text(SCENARIO) or "", file), file)
    if mistakes := [Mistake(file, key, cause) for key, cause in _mistakes(mods, scenario)]:
        raise BrokenMod(*mistakes)
    return mod, scenario


def _mistakes(mods: tuple[Mod, ...], scenario: Scenario) -> Iterator[tuple[str, str]]:
    for key in ("when", "fails"):
        try:
            if condition_given(text := getattr(scenario.goal, key)):
                parse_condition(text, facts.tokens(rules_with(mods), player=False))
        except ConditionError as error:
            yield f"goal.{key}", str(error)
    for key, text in scenario.texts.items():
        # The story and the goal are shown before there is a club.
        numbers = NUMBERS if key in ("goal.progress", "goal.won") else frozenset()
        yield from ((key, cause) for cause in wrong_placeholders(text, numbers and numbers | {"club"}, numbers))


def check_start(mods: tuple[Mod, ...]) -> None:
    """As `scenario_of`, and against the roster too, which a save does not keep."""
    if (found := scenario_of(mods)) is None:
        return
    name = " ".join(found[1].start.club.split())
    if name and name.casefold() not in (clubs := roster_of(mods).clubs):
        remedy = suggest(name, [club.name for club in clubs.values()]) if clubs else ""
        raise BrokenMod(
            Mistake(found[0].path(SCENARIO), "start.club", tr("The roster has no club of this name."), remedy)
        )
