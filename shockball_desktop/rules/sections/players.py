"""How players are made, trained and grown."""

from typing import Annotated

from shockball_desktop.domain.player import Player
from shockball_desktop.domain.ranges import Share
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.training import Regimen
from shockball_desktop.rules.fields import (
    BySkill,
    Multiple,
    Overall,
    PlayerAge,
    Points,
    Span,
    among,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Section

REGIMENS = tuple(regimen.name.lower() for regimen in Regimen)
RegimenName = Annotated[str, among(REGIMENS)]
_Lean = Annotated[float, within(-30, 30)]
_OfCap = Annotated[float, within(0.3, 1)]
_Step = Annotated[float, within(-10, 10)]


class YouthRules(Section, frozen=True):
    """The scholars of each academy."""

    intake_week: Annotated[
        int, rule("The week at whose end the new scholars arrive. A shorter season uses its last.", 1, 100)
    ]
    intake: Annotated[Span[Annotated[int, within(1, 10)]], rule("The fewest and the most who arrive.")]
    ages: Annotated[Span[PlayerAge], rule("The ages of the youngest and the oldest of them.")]
    overall: Annotated[Overall, rule("Their mean overall, at an academy of the first level.")]
    spread: Annotated[Points, rule("The standard deviation of their overall.")]
    per_academy_level: Annotated[Points, rule("Overall added for each level of the academy after the first.")]
    pace: Annotated[Multiple, rule("How fast a scholar grows, as a share of a player who trains fully and plays.")]
    places: Annotated[int, rule("With more scholars than this, each gets less teaching and grows more slowly.", 1, 50)]
    lending_age: Annotated[PlayerAge, rule("From this age a scholar can be lent.")]
    leaving_age: Annotated[PlayerAge, rule("A scholar who starts a season at this age must be signed, or he leaves.")]
    first_refusal_days: Annotated[int, rule("Days into the season for which he waits.", 1, 100)]
    patience: Annotated[int, rule("Seasons that a player waits without a club before he retires.", 1, 10)]


class ProspectRules(Section, frozen=True):
    """How a new player is made. A skill can be trained up to its cap, and the cap can grow up to its potential."""

    skill_spread: Annotated[Points, rule("The standard deviation of each skill around its role's shape.")]
    leadership_spread: Annotated[Points, rule("The standard deviation of his leadership.")]
    leadership_per_year: Annotated[Multiple, rule("Leadership added for each year of his age.")]
    peak_age: Annotated[PlayerAge, rule("From this age, a new player has no room left to grow.")]
    growth_per_year: Annotated[
        Points, rule("Room between a cap and its potential, for each year that he is short of `peak_age`.")
    ]
    growth_spread: Annotated[Share, rule("The standard deviation of that room, as a share of it.")]
    retire_ages: Annotated[Span[PlayerAge], rule("The earliest and the latest age at which a player retires.")]
    intake: Annotated[
        tuple[Annotated[int, within(1, 20)], ...],
        length(3),
        rule("The odds that a new player is a Center, a Wing or a Guard."),
    ]
    skills: Annotated[
        Span[Annotated[int, within(1, 100)]], rule("The least and the most that a new player has of any skill.")
    ]
    leadership: Annotated[Span[Annotated[int, within(1, 100)]], rule("The least and the most leadership that he has.")]
    least_growth: Annotated[float, rule("The least that he can grow, as a share of what is usual at his age.", 0, 1)]
    skill_growth: Annotated[
        Span[Multiple], rule("Each of his skills can grow by between these multiples of his own growth.")
    ]


class BuildRules(Section, frozen=True):
    """The skills of a new player of one role."""

    shape: Annotated[BySkill[_Lean], rule("How far each skill is above or below his general level.")]
    settled: Annotated[BySkill[_OfCap], rule("The share of its cap at which each skill starts.")]

    @property
    def role(self) -> Role:
        """The one that a player of just this shape is best in."""
        return Player(0, "", "", 0, list(self.shape), [], [], 0.0, 0.0, 0).role


class DevelopmentRules(Section, frozen=True):
    """How the caps on a player's skills grow with work, and fall with age."""

    growth_rate: Annotated[
        float, rule("The share of the gap to its potential that a cap closes in a full week of work.", 0, 0.05)
    ]
    full_points: Annotated[float, rule("The points of training that make a full week of work.", 1, 100)]
    full_minutes: Annotated[float, rule("The minutes played that make a full week of work.", 1, 200)]
    training_share: Annotated[
        Share, rule("The share of a week's growth that comes from training, and not from playing.")
    ]
    decline_age: Annotated[PlayerAge, rule("A player who is older than this declines.")]
    decline_per_year: Annotated[Share, rule("What each cap loses in a week, for each year past `decline_age`.")]
    lowest_cap: Annotated[float, rule("Age takes no cap below this.", 5, 100)]
    leadership_per_match: Annotated[Share, rule("What each match adds to the cap on a player's leadership.")]
    most_leadership: Annotated[float, rule("Matches stop adding to leadership when its cap reaches this.", 0, 99)]


class LoadRules(Section, frozen=True):
    """What being worked this hard does to a player."""

    growth: Annotated[Multiple, rule("Multiplies the growth of his caps.")]
    ageing: Annotated[Multiple, rule("Multiplies what age takes from them.")]
    injury: Annotated[Share, rule("The chance each week that he is hurt in training.")]


class FocusRules(Section, frozen=True):
    """Working on one skill, or retraining for another role. Either moves points between caps, every four weeks."""

    fitting: Annotated[Share, rule("Added to his growth, if the skill is one that his role uses.")]
    shift: Annotated[Points, rule("The points that the skill takes from those that his role does not use.")]
    most_above: Annotated[Points, rule("It takes no more once its potential is this far above his mean.")]
    retraining: Annotated[
        Points,
        rule(
            "The points that each skill of the new role takes from one of the old. It is doubled if two skills differ."
        ),
    ]
    injury_days: Annotated[
        Span[Annotated[int, within(1, 100)]], rule("The shortest and the longest injury in training.")
    ]


class TrainingRules(Section, frozen=True):
    """What is true of every regimen."""

    skill_floor: Annotated[_OfCap, rule("Training never takes a skill below this share of its cap.")]


class RegimenRules(Section, frozen=True):
    """What one day of a regimen does to a player."""

    skills: Annotated[BySkill[_Step], rule("What the day adds to each skill.")]
    morale: Annotated[float, rule("What the day adds to his morale.", -100, 100)]
    energy: Annotated[float, rule("What the day adds to his energy.", -100, 100)]
    leadership: Annotated[_Step, rule("What the day adds to his leadership.")]
