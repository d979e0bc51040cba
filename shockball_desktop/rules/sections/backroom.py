"""The academy's staff, head coaches, agents and research."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.domain.staff import HIRED_POSTS, ORDINARY, Talent
from shockball_desktop.rules.fields import (
    ByDivision,
    LevelCosts,
    Money,
    Multiple,
    Points,
    Span,
    among,
    every,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr

_Staff = Annotated[int, within(0, 50)]
_Seasons = Annotated[int, within(0, 40)]
_Age = Annotated[int, within(20, 100)]
_Loyalty = Annotated[float, within(0, 99)]
_Levels = Annotated[int, within(0, 32)]


class StaffRules(Section, frozen=True):
    """The academy's staff, who work as settlers, promoters and stewards."""

    room: Annotated[tuple[_Staff, _Staff], rule("The staff that any academy houses, and how many more for each level.")]
    weekly: Annotated[
        tuple[Points, Points], rule("The staff that any academy trains in a week, and how many more for each level.")
    ]


class CoachRules(Section, frozen=True):
    """Head coaches. One who is approached may turn (change club), break (tell his secrets) or resist."""

    peak_bonus: Annotated[
        Share, rule("The share that a coach at his peak adds to a formation's strengths and to growth.")
    ]
    least_resistance: Annotated[float, rule("Any coach has at least this chance of resisting an approach.", 0.01, 0.95)]
    experience: Annotated[
        ByDivision[_Seasons], rule("The most seasons of experience that a coach has in a new career.")
    ]
    matches_a_season: Annotated[int, rule("The matches that each of those seasons counts for.", 0, 100)]
    matches_to_peak: Annotated[
        int, rule("The matches in one formation that take a coach of aptitude 1 to his peak.", 1, 10_000)
    ]
    aptitude: Annotated[
        Span[Multiple], rule("The lowest and the highest aptitude, which multiplies how fast he learns.")
    ]
    rookie_skill: Annotated[float, rule("The most that a new coach knows, as a share of his peak.", 0, 0.9)]
    rookie_ages: Annotated[Span[_Age], rule("The ages of the youngest and the oldest new coaches.")]
    retire_ages: Annotated[Span[_Age], rule("The earliest and the latest age at which a coach retires.")]
    loyalty: Annotated[Span[_Loyalty], rule("The lowest and the highest loyalty, out of 100.")]
    wage: Annotated[Span[Money], rule("A season's wage for a coach who knows nothing, and for the best.")]
    worth: Annotated[Money, rule("What the best coach is worth, in a deal or as compensation.")]
    approach_fee: Annotated[Money, rule("What it costs to approach a rival's coach.")]
    turns: Annotated[float, rule("The chance that a coach with no loyalty turns.", 0.01, 1)]
    breaks: Annotated[Share, rule("The chance that a coach with no loyalty breaks.")]
    per_division: Annotated[
        float, rule("He is this many times likelier to turn for each division that he would go up.", 1, 5)
    ]
    exposed: Annotated[float, rule("On tour, he is this many times easier to approach or to hound.", 1, 5)]
    guarded: Annotated[
        float, rule("Multiplies his chances of turning and breaking while his club's agent is on guard.", 0.01, 1)
    ]
    hounding: Annotated[Percent, rule("The pressure that hounding adds each week, until he resigns at 100.")]
    per_defeat: Annotated[
        Points, rule("Added to that for each defeat in the last five matches, and taken off for each win.")
    ]
    relief: Annotated[Percent, rule("The pressure that he loses in each week that he is left alone.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.retire_ages[0] <= self.rookie_ages[1]:
            yield Conflict("retire_ages", tr("Both must be above the oldest of rookie_ages."))


class AgentRules(Section, frozen=True):
    """Each club's agent."""

    scouting: Annotated[Share, rule("Multiplies the width of the scouts' range while the agent is scouting.")]


class ResearchRules(Section, frozen=True):
    """Research, which makes the modules of a rig stronger."""

    costs: Annotated[LevelCosts, rule("The cost of taking a module to each level after the first.")]
    days: Annotated[int, rule("The days that one level takes.", 1, 365)]
    upkeep: Annotated[Money, rule("A season's upkeep, for each level after the first.")]
    starting: Annotated[ByDivision[_Levels], rule("How many levels a club has already researched in a new career.")]


HIRED_TALENTS = tuple(talent.value for post in HIRED_POSTS for talent in post.talents)
_TalentName = Annotated[str, among(HIRED_TALENTS)]


class PostRules(Section, frozen=True):
    """Scouts, physios, youth coaches and agents. Each has two talents from 0 to 100, and 50 is ordinary."""

    effects: Annotated[
        Mapping[_TalentName, Annotated[float, within(0, 0.9)]],
        every(HIRED_TALENTS),
        rule("The share by which a talent of 100 improves its subject. A talent of 0 worsens it as much."),
    ]
    talent: Annotated[ByDivision[Percent], rule("The mean talent of the staff that clubs start with.")]
    spread: Annotated[float, rule("The standard deviation of a talent.", 0, 50)]
    novice: Annotated[Percent, rule("The talents of the novice who fills a post that has been left empty.")]
    learning: Annotated[Points, rule("What each talent gains in a season in a post.")]
    ages: Annotated[
        Span[Annotated[int, within(20, 90)]], rule("The age of the youngest, and the age at which they retire.")
    ]
    wage: Annotated[
        Span[Money], rule("A season's wage with no talent, and with the most. It rises with the square of talent.")
    ]
    seasons: Annotated[int, rule("The length of a contract.", 1, 10)]
    severance: Annotated[Share, rule("The share of what is left of his contract that ending it early costs.")]
    candidates: Annotated[int, rule("How many are looking for each post.", 1, 20)]
    poaching_week: Annotated[int, rule("The week in which clubs court each other's staff.", 1, 19)]
    poaching: Annotated[Share, rule("The chance that a club then tries.")]
    better: Annotated[Percent, rule("How much abler than its own a club needs a newcomer to be.")]
    raise_by: Annotated[Multiple, rule("A suitor offers this multiple of the wage that his talent is worth.")]
    days_to_match: Annotated[int, rule("Days that you have to match its offer.", 1, 28)]
    most_wage: Annotated[
        Share, rule("The most that a computer's club pays one of them, as a share of an ordinary income.")
    ]

    def effect(self, talent: Talent, level: float) -> float:
        return self.effects[talent] * (level / ORDINARY - 1)
