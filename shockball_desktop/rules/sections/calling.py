"""Called matches."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Share
from shockball_desktop.rules.fields import (
    Outcomes,
    Points,
    Span,
    WholePercent,
    among,
    every,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.rules.sections.plays import ByDistance
from shockball_desktop.text.translate import tr

_COUNTED = ("passes", "runs", "plays")

_Counted = Annotated[str, among(_COUNTED)]
_Calls = Annotated[int, within(1, 100)]


class CallingRules(Section, frozen=True):
    """Matches in which you call the plays. A challenge is still decided by skill and a roll from 1 to 20."""

    points_per_outcome: Annotated[
        float, rule("The points of skill that are worth 1 on the roll, in a called run or pass.", 1, 100)
    ]
    initiative: Annotated[
        tuple[Outcomes, Outcomes, Outcomes], rule("Added to the ballhandler's roll in a called run, pass and shot.")
    ]
    range: Annotated[ByDistance, rule("Added to the roll of a called shot, by its distance.")]
    matchup: Annotated[float, rule("Multiplies the swing of a run or pass when it is called.", 0, 5)]
    covered: Annotated[
        Points, rule("The most that a pass loses on the roll for going to a team-mate who is badly placed.")
    ]
    caught_out: Annotated[Points, rule("What a side loses on the roll if it makes no call in time.")]
    enough: Annotated[
        Mapping[_Counted, _Calls],
        every(_COUNTED),
        rule("A side's predictability is judged once it has called this many of each."),
    ]


class PredictabilityRules(Section, frozen=True):
    """A side that mixes its plays is rewarded, and one that repeats itself is penalised."""

    dropped: Annotated[
        int, rule("A reward removes this many of the lowest rolls, and a penalty as many of the highest.", 0, 10)
    ]
    pass_reward_under: Annotated[
        WholePercent, rule("Passes are rewarded while each kind is under this per cent of them.")
    ]
    pass_penalty_over: Annotated[
        WholePercent, rule("A kind of pass is penalised when it is over this per cent of the passes.")
    ]
    run_reward_up_to: Annotated[
        WholePercent, rule("Runs are rewarded only while no kind is over this per cent of them.")
    ]
    run_penalty_over: Annotated[
        WholePercent, rule("A kind of run is penalised when it is over this per cent of the runs.")
    ]
    ratio_above: Annotated[int, rule("Runs are rewarded only with more than this many for every 100 passes.", 0, 1000)]
    ratio_below: Annotated[int, rule("Runs are rewarded only with fewer than this many for every 100 passes.", 0, 1000)]
    any_penalty_over: Annotated[
        WholePercent, rule("A play is penalised when it is over this per cent of all the plays.")
    ]

    def conflicts(self) -> Iterator[Conflict]:
        for lower, higher in (
            ("pass_reward_under", "pass_penalty_over"),
            ("run_reward_up_to", "run_penalty_over"),
            ("ratio_above", "ratio_below"),
        ):
            if getattr(self, lower) > getattr(self, higher):
                yield Conflict(higher, tr("It must be at least {other}.", other=lower))


class CallerRules(Section, frozen=True):
    """How the computer calls plays against you."""

    finish: Annotated[Share, rule("Its own idea of the chance of scoring a shot.")]
    advance: Annotated[float, rule("Its own idea of the chance of gaining a step.", 0.05, 1)]
    doubt: Annotated[
        float, rule("The smaller this is, the more surely it picks the call that it thinks best.", 0.01, 5)
    ]
    certainty: Annotated[float, rule("The share of that doubt which it loses when it is sure of your call.", 0, 0.95)]
    bluff: Annotated[
        Span[Share], rule("How often it shows a false look if you ignore its looks, and if you always answer them.")
    ]
    memory: Annotated[Share, rule("The share of what it has learned about you that it keeps after each call.")]
    prior: Annotated[float, rule("It takes about this many calls to believe that you have a habit.", 0.1, 100)]
    late: Annotated[int, rule("With this many minutes left, the score begins to sway its calls.", 0, 90)]
    urgency: Annotated[
        Share, rule("The share by which it then wants a goal more when behind, and fears one more when ahead.")
    ]
    telling: Annotated[int, rule("The calls that it must have seen before it speaks of a habit.", 0, 100)]
    habit: Annotated[
        Share, rule("How far its team's instructions sway its calls, as they would its players' own choices.")
    ]
    sure: Annotated[
        float, rule("A theory that names your calls outright counts as having seen each this often.", 0, 100)
    ]
