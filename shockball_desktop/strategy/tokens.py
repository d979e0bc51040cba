"""The words that a strategy's conditions can ask about."""

from collections.abc import Sequence
from dataclasses import dataclass

from shockball_desktop.domain.tactics import Formation, Style
from shockball_desktop.text.translate import Phrase

HALF = 35
FULL_TIME = 2 * HALF
EXTRA_TIME = 10
SUBSTITUTIONS = 3


@dataclass(frozen=True)
class Token:
    name: str
    phrase: Phrase
    """How a rule says it in plain English."""
    meaning: Phrase
    values: Sequence[int]
    """Every value that it can take, in order."""
    prematch: bool = False


_FORMATIONS = sorted(formation.value for formation in Formation)
STYLE_NUMBERS = {style: number for number, style in enumerate(Style, start=-2)}

TOKENS = {
    token.name: token
    for token in (
        Token(
            "_AVSKILLDIFF_",
            Phrase("our starters' edge in rating"),
            Phrase("Our starters' mean rating minus theirs, rounded"),
            range(-100, 101),
            prematch=True,
        ),
        Token(
            "_OPPSKILL_",
            Phrase("their starters' rating"),
            Phrase("Their starters' mean rating, rounded"),
            range(101),
            prematch=True,
        ),
        Token(
            "_LAYERDIFF_",
            Phrase("the number of divisions they are above us"),
            Phrase("Our division's number minus theirs"),
            range(-99, 100),
            prematch=True,
        ),
        Token(
            "_GOALSTOWIN_",
            Phrase("the number of goals we need"),
            Phrase("Goals still needed to win, counting a first leg: 1 when level, 0 when one up"),
            range(-99, 100),
            prematch=True,
        ),
        Token(
            "_HOMEADV_",
            Phrase("home advantage"),
            Phrase("1 at home, -1 away, 0 on neutral ground"),
            range(-1, 2),
            prematch=True,
        ),
        Token("_CUP_", Phrase("the cup flag"), Phrase("1 in the cup, else 0"), range(2), prematch=True),
        Token(
            "_SUBSLEFT_",
            Phrase("the number of substitutions left"),
            Phrase("Substitutions left"),
            range(SUBSTITUTIONS + 1),
        ),
        Token("_NUMDEF_", Phrase("our number of Guards"), Phrase("Healthy Guards on the field"), range(3)),
        Token("_NUMMID_", Phrase("our number of Wings"), Phrase("Healthy Wings on the field"), range(4)),
        Token("_NUMATT_", Phrase("our number of Centers"), Phrase("Healthy Centers on the field"), range(3)),
        Token("_FORMATION_", Phrase("our formation"), Phrase("Our formation, such as 121"), _FORMATIONS),
        Token("_OPPFORMATION_", Phrase("their formation"), Phrase("Their formation, such as 211"), _FORMATIONS),
        Token(
            "_STYLE_",
            Phrase("our style"),
            Phrase("Our style, from -2 (all-out-defend) to 2 (all-out-attack)"),
            range(-2, 3),
        ),
        Token("_OPPSTYLE_", Phrase("their style"), Phrase("Their style, from -2 to 2"), range(-2, 3)),
        Token("_ENERGY_", Phrase("our energy"), Phrase("Mean energy of our four on the field"), range(101)),
        Token("_OPPENERGY_", Phrase("their energy"), Phrase("Mean energy of their four on the field"), range(101)),
        Token("_TIME_", Phrase("the period"), Phrase("0 and 1 are the halves, 2 is extra time"), range(3)),
        Token("_MI_", Phrase("the minute"), Phrase("Minutes played"), range(FULL_TIME + EXTRA_TIME)),
        Token("_MR_", Phrase("the time left in the period"), Phrase("Minutes left in this period"), range(1, HALF + 1)),
        Token(
            "_MT_",
            Phrase("the time left"),
            Phrase("Minutes left in all, with extra time if the score would bring it"),
            range(1, FULL_TIME + EXTRA_TIME + 1),
        ),
    )
}

CLOCK_TOKENS = frozenset({"_TIME_", "_MI_", "_MR_", "_MT_"})


def clock(played: int, extra_time_looms: bool) -> dict[str, int]:
    """The clock tokens after so many minutes."""
    if played >= FULL_TIME:
        left = FULL_TIME + EXTRA_TIME - played
        return {"_TIME_": 2, "_MI_": played, "_MR_": left, "_MT_": left}
    return {
        "_TIME_": played // HALF,
        "_MI_": played,
        "_MR_": HALF - played % HALF,
        "_MT_": FULL_TIME - played + (EXTRA_TIME if extra_time_looms else 0),
    }
