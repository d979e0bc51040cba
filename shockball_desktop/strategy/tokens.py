"""The words that a strategy's conditions can ask about. To add one, declare it in `_DECLARED`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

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
        Phrase("Healthy Guards on the field"),
        range(3),
        lambda match: match.ours.roles.count(Role.GUARD),
    ),
    MatchToken(
        "_NUMMID_",
        Phrase("our number of Wings"),
        Phrase("Healthy Wings on the field"),
        range(4),
        lambda match: match.ours.roles.count(Role.WING),
    ),
    MatchToken(
        "_NUMATT_",
        Phrase("our number of Centers"),
        Phrase("Healthy Centers on the field"),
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
