"""The match."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.rules.fields import (
    Change,
    Multiple,
    Outcomes,
    Points,
    Several,
    Span,
    among,
    every,
    hint,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.rules.sections.plays import ByDistance
from shockball_desktop.text.translate import Phrase, tr

SURGES = ("mild", "strong", "great")
FORMATIONS = tuple(formation.name.lower() for formation in Formation)
DIFFICULTIES = ("normal", "difficult", "ludicrous", "inconceivable")
_MARKED = ("goals", "assists", "runs", "passes", "tackles", "blocks", "turnovers", "fouls", "bookings", "beaten")

SurgeName = Annotated[str, among(SURGES)]
FormationName = Annotated[str, among(FORMATIONS)]
DifficultyName = Annotated[str, among(DIFFICULTIES)]
_Marked = Annotated[str, among(_MARKED)]
_Weight = Annotated[float, within(-5, 5)]
_Days = Annotated[int, within(1, 365)]
_BotSkill = Annotated[float, within(1, 100)]
_Chance = Annotated[float, within(0.05, 0.95)]


class MatchRules(Section, frozen=True):
    """The length of a match, and its laws."""

    half: Annotated[int, rule("Minutes in each half.", 1, 90)]
    extra_time: Annotated[int, rule("Minutes of extra time, when a level match needs a winner.", 1, 45)]
    substitutions: Annotated[int, rule("How many reserves a side may bring on.", 0, 3)]
    forfeit_goals: Annotated[int, rule("The goals that a side is given when its opponent forfeits.", 1, 100)]

    @property
    def full_time(self) -> int:
        return 2 * self.half


class RollRules(Section, frozen=True):
    """In a challenge, each player adds his skill to a roll from 1 to 20, and the higher total wins."""

    points_per_outcome: Annotated[float, rule("The points of skill that are worth 1 on the roll in a run.", 1, 100)]
    pass_points_per_outcome: Annotated[
        float, rule("The points of skill that are worth 1 on the roll in a pass.", 1, 100)
    ]
    shot_points_per_outcome: Annotated[
        float, rule("The points of skill that are worth 1 on the roll in a shot.", 1, 100)
    ]
    vision: Annotated[Multiple, rule("The share of a player's vision that is added to his skill.")]
    initiative: Annotated[
        tuple[Outcomes, Outcomes, Outcomes], rule("Added to the ballhandler's roll in a run, a pass and a shot.")
    ]
    range: Annotated[ByDistance, rule("Added to the roll of a shot, by its distance.")]
    matchup: Annotated[Multiple, rule("Multiplies a play's `swing` when the players choose it, and nobody calls.")]
    support: Annotated[Outcomes, rule("Added to the roll of a run or a pass for each team-mate who expects it.")]
    cover: Annotated[Outcomes, rule("Added to the challenger's roll for each other defender who guessed the move.")]


class PerceptionRules(Section, frozen=True):
    """The ballhandler's skills make him lean toward running or passing, and the others try to guess his move."""

    strongest_lean: Annotated[Percent, rule("The most that a player can lean either way.")]
    skill_lean: Annotated[Multiple, rule("Multiplies the part of his lean that comes from his skills.")]
    in_range: Annotated[
        tuple[Share, Percent],
        hint(Phrase("The first is a share, and the second is in points of lean.")),
        rule("When he is in range, defenders heed only this share of his lean, and expect a throw by this much more."),
    ]
    whim: Annotated[float, rule("How much chance is in his own choice: the more, the less his lean matters.", 1, 1000)]
    open_mind: Annotated[
        float, rule("He favours plays that use his best skills. The more of this, the less he does so.", 1, 1000)
    ]
    blur: Annotated[float, rule("How much error is in the guess of a player with perfect vision.", 1, 1000)]
    blur_per_point: Annotated[Points, rule("Error added to a guess for each point of vision below 100.")]
    throw_blur: Annotated[Points, rule("A shot is this many times harder to tell from a pass than a run is.")]
    range: Annotated[Multiple, rule("He shoots if he thinks that the goal is within this many steps.")]
    range_error: Annotated[
        Multiple, rule("The most steps by which a player with perfect vision misjudges the distance.")
    ]
    range_error_per_point: Annotated[float, rule("Added to that error for each point of vision below 100.", 0, 0.05)]


class EnergyRules(Section, frozen=True):
    """Energy during a match. It runs from 0 to 100."""

    drain: Annotated[float, rule("Energy lost in each minute on the field, by a player with no endurance.", 0.1, 25)]
    drain_per_point: Annotated[float, rule("Each point of endurance takes this off that loss.", 0, 0.2)]
    regain: Annotated[float, rule("Energy regained in each minute on the bench, by a player with no endurance.", 0, 25)]
    regain_per_point: Annotated[float, rule("Each point of endurance adds this to that gain.", 0, 0.2)]
    headroom: Annotated[
        Percent, rule("The bench cannot lift a player further than this above the energy that he came with.")
    ]
    fatigue: Annotated[
        float, rule("The share of his strength lost by a player with no energy and no endurance.", 0, 0.9)
    ]
    fatigue_per_point: Annotated[float, rule("Each point of endurance takes this off that share.", 0, 0.009)]
    cold: Annotated[
        float, rule("The share of his strength that a player lacks just after he comes off the bench.", 0, 0.9)
    ]
    cold_minutes: Annotated[int, rule("The minutes that a player takes to warm up.", 0, 30)]
    carried: Annotated[Share, rule("The share of the energy spent in a match that is still missing after it.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.drain - 100 * self.drain_per_point < 0.01:
            yield Conflict("drain", tr("It must be over 100 times drain_per_point, or the fittest would never tire."))
        if self.fatigue + self.cold >= 1:
            yield Conflict("cold", tr("With fatigue it must add up to less than 1, to leave a player some strength."))


class ModifierRules(Section, frozen=True):
    """Shares that are added to a player's strength in a challenge."""

    morale: Annotated[
        float, rule("Added for each point of his morale above 50, and taken off for each below.", 0, 0.01)
    ]
    captain: Annotated[
        float, rule("Added for each point of the captain's leadership above 50, and taken off for each below.", 0, 0.01)
    ]
    out_of_role: Annotated[float, rule("Added when he plays in a role that is not his best.", -0.5, 0)]
    home: Annotated[Change, rule("Added at his own ground.")]
    counter: Annotated[Change, rule("Added when his side's formation beats the other side's.")]
    drilled: Annotated[Share, rule("The part of a coach's bonus in the formation that is added to every player.")]
    traits: Annotated[bool, rule("Whether players' traits count in a match.")]
    bond: Annotated[float, rule("Added if he starts in a stack with a player whose bond with him is at 100.", 0, 0.5)]
    feud: Annotated[float, rule("Added if he starts in a stack with a player with whom he has a feud.", -0.5, 0)]
    crowd: Annotated[
        Share, rule("The share by which `home` grows when the fans' mood is at 100, and shrinks when it is at 0.")
    ]

    def for_morale(self, morale: float) -> float:
        """The share that this morale adds to a player's strength."""
        return self.morale * (morale - 50.0)


class IncidentRules(Section, frozen=True):
    """Fouls, cards, injuries and shoot-outs."""

    foul: Annotated[Share, rule("The chance that a defender who stops a run or a pass has fouled.")]
    booking: Annotated[Share, rule("The chance that a foul brings a booking.")]
    sending_off: Annotated[Share, rule("The chance that a foul has the player sent off at once.")]
    injury: Annotated[float, rule("The chance that a challenge injures one of its two players.", 0, 0.05)]
    injury_days: Annotated[Several[_Days], rule("The days that an injury can last, each as likely as the others.")]
    penalties: Annotated[int, rule("Each side's attempts in a shoot-out, before sudden death.", 1, 20)]

    def conflicts(self) -> Iterator[Conflict]:
        if self.booking + self.sending_off > 1:
            yield Conflict("booking", tr("With sending_off it must add up to 1 or less."))


class BotRules(Section, frozen=True):
    """The machines that fill a side's empty places."""

    skills: Annotated[Span[_BotSkill], rule("The lowest and the highest that each of a bot's skills can be.")]


class SurgeRules(Section, frozen=True):
    """One size of shock surge."""

    chance: Annotated[float, rule("The chance that a challenge sets it off.", 0, 0.1)]
    strength: Annotated[float, rule("What it multiplies one side's strength by.", 1, 1000)]
    minutes: Annotated[int, rule("The minutes that it lasts.", 1, 200)]


class StyleRules(Section, frozen=True):
    """One style of play."""

    craft: Annotated[Change, rule("The share that it adds to the throwing and passing of centers and wings.")]
    grit: Annotated[Change, rule("The share that it adds to the toughness and blocking of guards and wings.")]


class BoostRules(Section, frozen=True):
    """One setting of the boost."""

    strength: Annotated[Change, rule("The share that it adds to every player's strength.")]
    drain: Annotated[float, rule("What it multiplies the loss of energy by.", 0.1, 5)]
    injuries: Annotated[Multiple, rule("What it multiplies the chance of an injury by.")]
    fouls: Annotated[Multiple, rule("What it multiplies the chance of a foul by.")]


class FormationRules(Section, frozen=True):
    """One formation."""

    build_up: Annotated[Change, rule("The share that it adds to strength in runs and passes.")]
    finishing: Annotated[Change, rule("The share that it adds to strength in shots.")]
    defence: Annotated[Change, rule("The share that it adds to strength in defence.")]


class OddsRules(Section, frozen=True):
    """The simple model behind the win probability in replays of matches that you did not attend."""

    advance: Annotated[_Chance, rule("The chance that a side gains a step against its equal.")]
    finish: Annotated[_Chance, rule("The chance that a side scores a shot against its equal.")]
    stall: Annotated[Share, rule("The chance that a minute is lost to a foul.")]
    per_outcome: Annotated[
        Share, rule("The log-odds added to those chances when the attack is stronger by 1 on the roll.")
    ]


class MarkRules(Section, frozen=True):
    """A player's mark out of ten for a match in one role."""

    base: Annotated[float, rule("The mark that he starts with.", 1, 10)]
    win: Annotated[_Weight, rule("Added if his side wins.")]
    weights: Annotated[Mapping[_Marked, _Weight], every(_MARKED), rule("Added for each of these things that he does.")]


class DifficultyRules(Section, frozen=True):
    """One level of difficulty."""

    offence: Annotated[Outcomes, rule("Added to your opponent's roll whenever it has the ball.")]
    bidding: Annotated[Multiple, rule("Multiplies the most that a computer club will bid against you.")]
