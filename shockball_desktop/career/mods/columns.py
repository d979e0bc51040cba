"""The columns of a roster, and what a cell in each can hold. None depends on the reader's language."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import Any, TypeVar

from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.names import clean_name
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.ranges import MOST_CLUBS, MOST_CREDITS, MOST_DIVISIONS
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr

T = TypeVar("T")

ANY_NAME = "?"
"""In place of a player's name: the game invents one."""
AGES = (15, 80)
ATTRIBUTES = (*SKILLS, "leadership")
CLUB_COLUMNS = ("club", "division", "colour", "trim", "crest", "home", "stadium", "cash", "squad_size")
PLAYER_COLUMNS = ("name", "age", "role", "overall", *ATTRIBUTES, "species", "traits", "you")
_MOST_TRAITS = 8
_NUMBER = re.compile(r"\+?(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?")
_SUM = re.compile(
    r"(?P<minus>[-−])?((?P<short>\d+([.,]\d\d?)?)(?P<unit>[kmb])|(?P<whole>\d+|\d{1,3}([.,]\d{3})+)([.,]00?)?)"
)
_UNITS = {"k": 10**3, "m": 10**6, "b": 10**9}
_YES, _NO = ("yes", "y", "x", "1", "true", "ja", "wahr"), ("no", "n", "0", "false", "nein", "falsch")


def read_cell(rules: Ruleset, column: str, text: str) -> Any:
    """None if it is empty. Raises a `Refusal` that says what is wrong."""
    if not text.strip():
        return None
    return _READERS[column](rules, text.strip())


def _number(least: int, most: int, _: Ruleset, text: str, *, whole: bool = True) -> float:
    value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if value is None or not least <= value <= most or (whole and value % 1):
        wanted = (
            Phrase("Give a whole number from {least} to {most}.")
            if whole
            else Phrase("Give a number from {least} to {most}.")
        )
        raise Refusal(tr("{value} is not allowed here.", value=quoted(text)), wanted(least=least, most=most))
    return int(value) if whole else value


def _one_of(known: Mapping[str, T], text: str, *others: Mapping[str, T]) -> T:
    """The `others` are further names for the same things, which are not suggested."""
    for names in (known, *others):
        for name, value in names.items():
            if name.casefold() == text.casefold():
                return value
    raise Refusal(tr("{value} is not allowed here.", value=quoted(text)), suggest(text, known))


def _name(_: Ruleset, text: str) -> str:
    return clean_name(text, tr("Name"))


def _role(_: Ruleset, text: str) -> Role:
    return _one_of(
        {role.name.title(): role for role in Role},
        text,
        {role.name[0]: role for role in Role},
        {"Centre": Role.CENTER, "Flügel": Role.WING},
    )


def _species(rules: Ruleset, text: str) -> str:
    return _one_of({one.name: key for key, one in rules.species.items()}, text, {key: key for key in rules.species})


def _traits(rules: Ruleset, text: str) -> tuple[str, ...]:
    words = list(filter(None, map(str.strip, re.split("[,;]", text))))
    if len(words) > _MOST_TRAITS:
        raise Refusal(tr("A player can have {most} traits at most.", most=_MOST_TRAITS))
    names = {one.name: key for key, one in rules.traits.items()}
    others = {key: key for key in rules.traits}
    return tuple(dict.fromkeys(_one_of(names, word, others) for word in words))


def _you(_: Ruleset, text: str) -> bool:
    return _one_of({"yes": True, "no": False}, text, dict.fromkeys(_YES, True), dict.fromkeys(_NO, False))


def _colour(_: Ruleset, text: str) -> str:
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(text.replace(" ", "")[:40])[:3]
        return f"#{bytes([red, green, blue]).hex().upper()}"
    except ValueError:
        remedy = tr("Write it as #1E88E5, or as an English name such as navy.")
        raise Refusal(tr("{colour} is not a colour.", colour=quoted(text)), remedy) from None


def _cash(_: Ruleset, text: str) -> int:
    """Unlike a sum that is typed in a career, it must mean the same in every language."""
    found = _SUM.fullmatch(re.sub(r"[\s'’_]", "", text.lower()[:40]))
    if found and found["unit"]:
        amount = int(Decimal(found["short"].replace(",", ".")) * _UNITS[found["unit"]])
    else:
        amount = int(re.sub("[.,]", "", found["whole"])) if found else MOST_CREDITS + 1
    if not found or amount > MOST_CREDITS:
        raise Refusal(tr("{text} is not a sum of credits.", text=quoted(text)), tr("Write it as 6500000 or 6.5m."))
    return -amount if found["minus"] else amount


def _league(_: Ruleset, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d\d?) ?[xX×] ?(\d\d?)", text)
    if not (found and 1 <= int(found[1]) <= MOST_DIVISIONS and 2 <= int(found[2]) <= MOST_CLUBS):
        remedy = tr(
            "Write 3x12 for three divisions of twelve clubs. The least is 1x2, and the most {divisions}x{clubs}.",
            divisions=MOST_DIVISIONS,
            clubs=MOST_CLUBS,
        )
        raise Refusal(tr("{value} is not allowed here.", value=quoted(text)), remedy)
    return int(found[1]), int(found[2])


_READERS: dict[str, Callable[[Ruleset, str], Any]] = {
    **dict.fromkeys(("club", "home", "stadium", "name"), _name),
    **dict.fromkeys((*ATTRIBUTES, "overall"), partial(_number, 0, 100, whole=False)),
    **dict.fromkeys(("colour", "trim"), _colour),
    "division": partial(_number, 1, MOST_DIVISIONS),
    "crest": partial(_number, 0, 999_999_999),
    "squad_size": lambda rules, text: _number(0, rules.market.largest_squad, rules, text),
    "age": partial(_number, *AGES),
    "role": _role,
    "species": _species,
    "traits": _traits,
    "you": _you,
    "cash": _cash,
    "league": _league,
}
COLUMNS = tuple(_READERS)
