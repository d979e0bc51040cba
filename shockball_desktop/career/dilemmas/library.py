"""Reads the dilemmas of `resources/dilemmas/` and of mods, and finds the mistakes in one."""

from collections.abc import Container, Iterator, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any

from msgspec import Meta, convert

from shockball_desktop.career.dilemmas import facts
from shockball_desktop.career.dilemmas.model import FOUND_BY_PLAYER, Dilemma, Opposite, Sender, Talk
from shockball_desktop.career.news.stories import base_name
from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.domain.life import Gauge
from shockball_desktop.domain.resources import RESOURCES, read_toml
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import DILEMMAS, BrokenMod, Mistake, Mod, parse
from shockball_desktop.rules.overlay import read_as
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.parser import ConditionError, parse_condition
from shockball_desktop.text.placeholders import placeholders
from shockball_desktop.text.translate import tr

OPENING_DILEMMA = "the-old-quarrel"
"""It is put to the club that Quick Start gives."""

_ModsDilemmas: Any = Annotated[dict[Annotated[str, Meta(min_length=1, max_length=60)], Dilemma], Meta(max_length=500)]
_OF_CLUB = {"club", "world", "ground", "coach", "agent", "you", "sum"}
_OF_PLAYER = {"player", "surname", "home", "role", "species", "injury"}
_OF_LIFE = {"boss", "nemesis"}
_OF_OTHER = {"other", "other_surname"}
_OF_RIVAL = {"rival", "manager", "rival_world"}
_OF_GROUND = {"world", "ground", "coach", "you", "player", "surname", "home", "manager"}
_NEEDS = {
    "player": (
        "mood",
        "energy",
        "away",
        "hurt",
        "rush",
        "skills",
        "gains",
        "loses",
        "promise",
        "settles",
        "captain",
        "sell",
    ),
    "own": tuple(Gauge),
    "other": ("other_mood", "other_away", "bond"),
    "rival": ("regard", "heat", "sell", "cede", "grudge", "truce"),
    "colony": ("unrest", "converts", "builds", "cede"),
}
"""The effects that need each member of the cast."""
_MANAGERS_ONLY = (
    "following",
    "fans",
    "board",
    "reputation",
    "regard",
    "discord",
    "ground",
    "settles",
    "captain",
    "sell",
    "staff",
    "grudge",
    "truce",
    "insight",
    *_NEEDS["colony"],
)


@cache
def dilemmas() -> dict[str, Dilemma]:
    found: dict[str, Dilemma] = {}
    for file in sorted((RESOURCES / "dilemmas").glob("*.toml")):
        found |= convert(read_toml(f"dilemmas/{file.stem}"), dict[str, Dilemma])
    return found


@lru_cache(maxsize=16)
def dilemmas_with(mods: tuple[Mod, ...]) -> Mapping[str, Dilemma]:
    """A mod's dilemma replaces any that has its key. Raises `BrokenMod` for the first mod that has mistakes."""
    library = dilemmas()
    for mod in mods:
        if text := mod.text(DILEMMAS):
            file = mod.path(DILEMMAS)
            own = read_as(_ModsDilemmas, parse(text, file), file)
            library = library | own
            # The sequel of one of the game's own may have been replaced.
            touched = {key for key, one in library.items() if any(own.keys() & out.sequel for out in one.outcomes)}
            if found := list(mistakes(rules_with(mods), library, touched | own.keys())):
                raise BrokenMod(*(Mistake(file, key, cause) for key, cause in found))
    return library


@cache
def condition(text: str) -> Condition | None:
    """None for one that always holds. Its tokens were checked by `mistakes`."""
    return parse_condition(text, _AnyToken()) if condition_given(text) else None


def names_used(dilemma: Dilemma) -> frozenset[str]:
    """The values that its words show."""
    return _names_in((*dilemma.texts, *(outcome.ground for outcome in dilemma.outcomes)))


@cache
def _names_in(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(base_name(name) for text in texts for name, _ in placeholders(text))


def mistakes(
    rules: Ruleset, library: Mapping[str, Dilemma], only: Container[str] | None = None
) -> Iterator[tuple[str, str]]:
    """Each one's dilemma, and what is wrong."""
    sequels = {key for dilemma in library.values() for outcome in dilemma.outcomes for key in outcome.sequel}
    for key, dilemma in library.items():
        if only is not None and key not in only:
            continue
        found = [*_in_conditions(rules, dilemma), *_in_words(rules, dilemma), *_in_answers(rules, dilemma, library)]
        if not (dilemma.weight or dilemma.talk) and key not in {*sequels, OPENING_DILEMMA}:
            found.append(tr("Its weight is 0, and no answer leads to it."))
        if dilemma.weight and not (dilemma.when or condition_given(dilemma.player) or condition_given(dilemma.colony)):
            found.append(tr("It needs a cause: give it a condition."))
        if dilemma.talk and (dilemma.talk is Talk.MANAGER) != dilemma.own:
            found.append(tr("A player can ask to see only his manager, and only a player can."))
        yield from ((key, mistake) for mistake in found)


def condition_given(text: str) -> bool:
    return text.strip() not in ("", "any")


class _AnyToken(frozenset[str]):
    def __contains__(self, token: object) -> bool:
        return True


def _in_conditions(rules: Ruleset, dilemma: Dilemma) -> Iterator[str]:
    for text, known in (
        (dilemma.when, facts.tokens(rules, player=False, rival=bool(dilemma.rival), own=dilemma.own)),
        (dilemma.player, facts.tokens(rules, player=True, own=dilemma.own)),
        (dilemma.other, facts.tokens(rules, player=True, pair=True)),
        (dilemma.colony, facts.tokens(rules, player=False, colony=True)),
    ):
        try:
            if condition_given(text):
                parse_condition(text, known)
        except ConditionError as error:
            yield str(error)
    if not dilemma.player and (
        dilemma.other or dilemma.own or dilemma.talk is Talk.PLAYER or dilemma.rival in FOUND_BY_PLAYER
    ):
        yield tr("It needs the key {key}.", key="player")
    for key, sender in (
        ("player", Sender.PLAYER),
        ("other", Sender.OTHER),
        ("rival", Sender.MANAGER),
        ("colony", Sender.COLONY),
        *(("own", one) for one in (Sender.BOSS, Sender.FAMILY, Sender.NEMESIS)),
    ):
        if dilemma.sender is sender and not getattr(dilemma, key):
            yield tr("It needs the key {key}.", key=key)


def _in_words(rules: Ruleset, dilemma: Dilemma) -> Iterator[str]:
    numbers = {
        token.strip("_").lower()
        for token in facts.tokens(
            rules, player=bool(dilemma.player), rival=bool(dilemma.rival), own=dilemma.own, colony=bool(dilemma.colony)
        )
    }
    known = (
        numbers
        | _OF_CLUB
        | ({"fee"} if dilemma.rival is Opposite.SUITOR or any(one.cede for one in dilemma.answers) else set())
    )
    for names, cast in (
        (_OF_PLAYER, dilemma.player),
        (_OF_OTHER, dilemma.other),
        (_OF_RIVAL, dilemma.rival),
        (_OF_LIFE, dilemma.own),
        ({"colony", "region"}, dilemma.colony),
    ):
        known |= names if cast else set()
    for outcome in dilemma.outcomes:
        yield from wrong_placeholders(outcome.ground, known & _OF_GROUND, ())
    for text in dilemma.texts:
        yield from wrong_placeholders(text, *((set(), set()) if text is dilemma.topic else (known, numbers)))


def wrong_placeholders(text: str, known: Container[str], numbers: Container[str]) -> Iterator[str]:
    """Only those of the `known` names that are `numbers` can have a unit."""
    try:
        used = placeholders(text)
    except ValueError:
        used = []
        yield tr("{text} has a curly bracket with no partner.", text=quoted(text, 40))
    for name, rest in used:
        if rest or base_name(name) not in (known if base_name(name) == name else numbers):
            yield tr("It cannot show {name} in {text}.", name=f"{{{name}{rest}}}", text=quoted(text, 40))


def _in_answers(rules: Ruleset, dilemma: Dilemma, library: Mapping[str, Dilemma]) -> Iterator[str]:
    defaults = [answer for answer in dilemma.answers if answer.default]
    if len(defaults) != 1 or defaults[0].money < 0 or defaults[0].sell or defaults[0].cede:
        yield tr("Exactly one answer must be the default, and it can neither spend money nor sell a player or a world.")
    for outcome in dilemma.outcomes:
        for key, effects in _NEEDS.items():
            if not getattr(dilemma, key) and any(getattr(outcome, effect) for effect in effects):
                yield tr("It needs the key {key}.", key=key)
        for key in [one for one in _MANAGERS_ONLY if dilemma.own and getattr(outcome, one)]:
            yield tr("A player's own dilemma cannot have the effect {key}.", key=key)
        if outcome.sell and dilemma.rival is not Opposite.SUITOR:
            yield tr("A player can be sold only to a suitor.")
        for name, known in (
            (outcome.gains, rules.traits),
            (outcome.loses, rules.traits),
            *((key, library) for key in outcome.sequel),
        ):
            if name and name not in known:
                yield f"{tr('There is nothing called {name}.', name=quoted(name))} {suggest(name, known)}"
        for sequel in filter(None, map(library.get, outcome.sequel)):
            if any(getattr(sequel, key) and not getattr(dilemma, key) for key in _NEEDS):
                yield tr("A sequel keeps its cast, so it cannot have a larger one.")
            if dilemma.own and not sequel.own:
                yield tr("The sequel of a player's own dilemma must be his own too.")
