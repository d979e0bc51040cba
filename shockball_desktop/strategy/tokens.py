"""The words that a strategy's conditions can ask about. To add one, declare it in `_DECLARED`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from shockball_desktop.domain.instructions import INSTRUCTIONS
from shockball_desktop.domain.tactics import Formation, Role, Style
from shockball_desktop.rules.loading import standard_rules
from shockball_desktop.rules.sections.match import MatchRules
from shockball_desktop.strategy.match_view import Clock, MatchView, Playing, Rated
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import Phrase


@dataclass(frozen=True)
class Token:
    name: str
    phrase: Phrase
    """How a rule says it in plain English."""
    meaning: Phrase
    span: Sequence[int] | Callable[[MatchRules], Sequence[int]]
    """Every value that it can take, in order."""

    def values_under(self, lengths: MatchRules) -> Sequence[int]:
        return self.span(lengths) if callable(self.span) else self.span

    @property
    def values(self) -> Sequence[int]:
        """Under the standard rules, by which a file is checked."""
        return self.values_under(standard_rules().match)

    @property
    def prematch(self) -> bool:
        return isinstance(self, PrematchToken)


@dataclass(frozen=True)
class PrematchToken(Token):
    """It is known before the match, and during it too."""

    read: Callable[[MatchView[Rated]], int]


@dataclass(frozen=True)
class MatchToken(Token):
    read: Callable[[MatchView[Playing]], int]
    restless: bool = False
    """Whether it can change in any minute. If not, it is read again only after a goal, an order or a replacement."""


@dataclass(frozen=True)
class ClockToken(Token):
    """It follows from the minute alone, so a coach knows beforehand when to look."""

    read: Callable[[Clock], int]


_FORMATIONS = sorted(formation.value for formation in Formation)
STYLE_NUMBERS = {style: number for number, style in enumerate(Style, start=-2)}
INSTRUCTION_TOKENS = {f"_{whose}{name.upper()}_": (name, bool(whose)) for name in INSTRUCTIONS for whose in ("", "OPP")}
"""The instruction that each asks about, and whether it is theirs. Its value is the choice's place in its list."""


def _instruction(token: str, phrase: Phrase, meaning: Phrase) -> MatchToken:
    name, theirs = INSTRUCTION_TOKENS[token]
    choices = list(INSTRUCTIONS[name])
    return MatchToken(
        token,
        phrase,
        meaning,
        range(len(choices)),
        lambda match: choices.index(getattr((match.theirs if theirs else match.ours).tactics, name)),
    )


_DECLARED: tuple[PrematchToken | MatchToken | ClockToken, ...] = (
    PrematchToken(
        "_AVSKILLDIFF_",
        Phrase("our starters' edge in rating"),
        Phrase("Our starters' mean rating minus theirs, rounded"),
        range(-100, 101),
        lambda match: round(match.ours.rating - match.theirs.rating),
    ),
    PrematchToken(
        "_OPPSKILL_",
        Phrase("their starters' rating"),
        Phrase("Their starters' mean rating, rounded"),
        range(101),
        lambda match: round(match.theirs.rating),
    ),
    PrematchToken(
        "_LAYERDIFF_",
        Phrase("the number of divisions they are above us"),
        Phrase("Our division's number minus theirs"),
        range(-99, 100),
        lambda match: match.divisions,
    ),
    PrematchToken(
        "_GOALSTOWIN_",
        Phrase("the number of goals we need"),
        Phrase("Goals still needed to win, counting a first leg: 1 when level, 0 when one up"),
        range(-99, 100),
        lambda match: 1 - match.lead,
    ),
    PrematchToken(
        "_HOMEADV_",
        Phrase("home advantage"),
        Phrase("1 at home, -1 away, 0 on neutral ground"),
        range(-1, 2),
        lambda match: match.home_advantage,
    ),
    PrematchToken(
        "_CUP_", Phrase("the cup flag"), Phrase("1 in the cup, else 0"), range(2), lambda match: int(match.cup)
    ),
    MatchToken(
        "_SUBSLEFT_",
        Phrase("the number of substitutions left"),
        Phrase("Substitutions left"),
        lambda lengths: range(lengths.substitutions + 1),
        lambda match: match.ours.subs_left,
    ),
    MatchToken(
        "_NUMDEF_",
        Phrase("our number of Guards"),
        Phrase("Guards in our formation"),
        range(3),
        lambda match: match.ours.roles.count(Role.GUARD),
    ),
    MatchToken(
        "_NUMMID_",
        Phrase("our number of Wings"),
        Phrase("Wings in our formation"),
        range(4),
        lambda match: match.ours.roles.count(Role.WING),
    ),
    MatchToken(
        "_NUMATT_",
        Phrase("our number of Centers"),
        Phrase("Centers in our formation"),
        range(3),
        lambda match: match.ours.roles.count(Role.CENTER),
    ),
    MatchToken(
        "_FORMATION_",
        Phrase("our formation"),
        Phrase("Our formation, such as 121"),
        _FORMATIONS,
        lambda match: match.ours.tactics.formation,
    ),
    MatchToken(
        "_OPPFORMATION_",
        Phrase("their formation"),
        Phrase("Their formation, such as 211"),
        _FORMATIONS,
        lambda match: match.theirs.tactics.formation,
    ),
    MatchToken(
        "_STYLE_",
        Phrase("our style"),
        Phrase("Our style, from -2 (all-out-defend) to 2 (all-out-attack)"),
        range(-2, 3),
        lambda match: STYLE_NUMBERS[match.ours.tactics.style],
    ),
    MatchToken(
        "_OPPSTYLE_",
        Phrase("their style"),
        Phrase("Their style, from -2 to 2"),
        range(-2, 3),
        lambda match: STYLE_NUMBERS[match.theirs.tactics.style],
    ),
    MatchToken(
        "_ENERGY_",
        Phrase("our energy"),
        Phrase("Mean energy of our four on the field"),
        range(101),
        lambda match: round(match.ours.energy(match.played)),
        restless=True,
    ),
    MatchToken(
        "_OPPENERGY_",
        Phrase("their energy"),
        Phrase("Mean energy of their four on the field"),
        range(101),
        lambda match: round(match.theirs.energy(match.played)),
        restless=True,
    ),
    _instruction(
        "_LANE_", Phrase("our lane of attack"), Phrase("Our lane of attack: 0 any, 1 left, 2 centre, 3 right")
    ),
    _instruction(
        "_OPPLANE_", Phrase("their lane of attack"), Phrase("Their lane of attack: 0 any, 1 left, 2 centre, 3 right")
    ),
    _instruction("_LENGTH_", Phrase("our length of plays"), Phrase("Our length of plays: 0 mixed, 1 short, 2 long")),
    _instruction(
        "_OPPLENGTH_", Phrase("their length of plays"), Phrase("Their length of plays: 0 mixed, 1 short, 2 long")
    ),
    _instruction(
        "_SHOOTING_", Phrase("our way of shooting"), Phrase("Our way of shooting: 0 mixed, 1 patient, 2 early")
    ),
    _instruction(
        "_OPPSHOOTING_", Phrase("their way of shooting"), Phrase("Their way of shooting: 0 mixed, 1 patient, 2 early")
    ),
    _instruction(
        "_DEFENCE_", Phrase("our usual defence"), Phrase("Our usual defence: 0 mixed, 1 press, 2 zone, 3 wall, 4 rush")
    ),
    _instruction(
        "_OPPDEFENCE_",
        Phrase("their usual defence"),
        Phrase("Their usual defence: 0 mixed, 1 press, 2 zone, 3 wall, 4 rush"),
    ),
    _instruction("_MARK_", Phrase("our marking"), Phrase("Our marking: 0 nobody, 1 front, 2 left, 3 right, 4 back")),
    _instruction(
        "_OPPMARK_", Phrase("their marking"), Phrase("Their marking: 0 nobody, 1 front, 2 left, 3 right, 4 back")
    ),
    ClockToken(
        "_TIME_",
        Phrase("the period"),
        Phrase("0 and 1 are the halves, 2 is extra time"),
        range(3),
        lambda clock: clock.period,
    ),
    ClockToken(
        "_MI_",
        Phrase("the minute"),
        Phrase("Minutes played"),
        lambda lengths: range(lengths.full_time + lengths.extra_time),
        lambda clock: clock.played,
    ),
    ClockToken(
        "_MR_",
        Phrase("the time left in the period"),
        Phrase("Minutes left in this period"),
        lambda lengths: range(1, max(lengths.half, lengths.extra_time) + 1),
        lambda clock: clock.left_in_period,
    ),
    ClockToken(
        "_MT_",
        Phrase("the time left"),
        Phrase("Minutes left in all, with extra time if the score would bring it"),
        lambda lengths: range(1, lengths.full_time + lengths.extra_time + 1),
        lambda clock: clock.left,
    ),
)
TOKENS = {token.name: token for token in _DECLARED}


def prematch_values(strategy: Strategy, match: MatchView[Rated]) -> dict[str, int]:
    """Only those that its rules ask about, since rating a squad means picking a team."""
    return {token.name: token.read(match) for token in _asked_before(strategy)}


@lru_cache(maxsize=32)
def clock_values(lengths: MatchRules, extra_time_looms: bool) -> list[dict[str, int]]:
    """The clock's tokens, by minutes played."""
    tokens = [token for token in TOKENS.values() if isinstance(token, ClockToken)]
    clocks = (Clock(lengths, played, extra_time_looms) for played in range(lengths.full_time + lengths.extra_time))
    return [{token.name: token.read(clock) for token in tokens} for clock in clocks]


@lru_cache(maxsize=256)
def _asked_before(strategy: Strategy) -> list[PrematchToken]:
    asked = {name for rule in strategy.prematches if rule.condition for name in rule.condition.tokens}
    return [token for token in TOKENS.values() if token.name in asked and isinstance(token, PrematchToken)]
