"""How the ball is moved and shot: plays, lanes, the places of the roles, and instructions."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from shockball_desktop.domain.calls import DEFENCES, FINISHES, PLAYS
from shockball_desktop.domain.instructions import Defence, Length, Shooting
from shockball_desktop.domain.ranges import Share
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.fields import (
    Change,
    Multiple,
    Outcomes,
    Points,
    Skill,
    Span,
    among,
    every,
    hint,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import Phrase, tr

PlayName = Annotated[str, among(PLAYS)]
_Shape = Annotated[str, among(DEFENCES)]
_Move = Annotated[str, among(["run", "pass", "shot"])]
_Course = Annotated[str, among(["straight", "across", "anywhere"])]
_Odds = Annotated[float, within(0, 100)]
_SomeOdds = Annotated[float, within(0.01, 100)]
_Pull = Annotated[float, within(1, 20)]
_Lean = Annotated[float, within(-100, 100)]
_Steps = Annotated[float, within(-3, 3)]
_ZONES = hint(Phrase("They are for the attack's own end, midfield, and the last three steps."))
_DISTANCES = hint(Phrase("They are for the goal line, and for one, two and three steps out."))
_APART = hint(Phrase("They are for his own lane, the next one, and the far one."))
_ByZone = Annotated[tuple[_SomeOdds, _SomeOdds, _SomeOdds], _ZONES]
ByDistance = Annotated[tuple[Outcomes, Outcomes, Outcomes, Outcomes], _DISTANCES]
FinishName = Annotated[str, among(FINISHES)]


class FinishRules(Section, frozen=True):
    """One way in which you can shoot, in a moment that you play yourself. In all else it is the play called shot."""

    against: Annotated[Skill, rule("The challenger's skill that counts, with his vision.")]
    edge: Annotated[Outcomes, rule("Added to the ballhandler's roll.")]
    beats: Annotated[_Shape, rule("The defence that it does best against.")]
    stops: Annotated[_Shape, rule("The defence that it does worst against.")]


class PlayRules(Section, frozen=True):
    """One play, which a ballhandler can choose or a coach can call."""

    move: Annotated[_Move, rule("What the ballhandler does.")]
    steps: Annotated[int, rule("The steps that it gains.", 0, 5)]
    course: Annotated[_Course, rule("Whether the ball stays in its lane, must change lane, or can go to any lane.")]
    skill: Annotated[Skill, rule("The ballhandler's skill that counts, with his vision.")]
    against: Annotated[Skill, rule("The challenger's skill that counts, with his vision.")]
    edge: Annotated[Outcomes, rule("Added to the ballhandler's roll.")]
    flank: Annotated[Outcomes, rule("Added to his roll when he plays it from the left or the right lane.")]
    swing: Annotated[Points, rule("Added to his roll against the defence in `beats`, and taken off against `stops`.")]
    beats: Annotated[_Shape, rule("The defence that it does best against.")]
    stops: Annotated[_Shape, rule("The defence that it does worst against.")]
    odds: Annotated[
        tuple[_Odds, _Odds, _Odds], _ZONES, rule("The odds that he chooses it, among the other passes or runs.")
    ]
    patient: Annotated[Multiple, rule("Multiplies those odds when his side is told to work the ball in.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.beats == self.stops:
            yield Conflict("stops", tr("It must not be the defence that the play beats."))
        if (self.move == "shot") != (self.steps == 0):
            yield Conflict("steps", tr("It must be 0 for a shot, and at least 1 for a run or a pass."))


class LaneRules(Section, frozen=True):
    """The left, centre and right of the field."""

    used: Annotated[bool, rule("Whether there are three lanes. If not, everyone plays in the centre.")]
    reach: Annotated[
        tuple[_SomeOdds, _Odds, _Odds],
        _APART,
        rule("The odds of a player being the one to challenge, by where the ball is."),
    ]
    support: Annotated[
        tuple[_SomeOdds, _Odds, _Odds], _APART, rule("The odds of a player coming across to take a straight pass.")
    ]
    points_per_outcome: Annotated[
        float,
        rule(
            "A side adds 1 to the roll in a lane where its stacks lead by this many points more than in the mean.",
            1,
            100,
        ),
    ]
    for_role: Annotated[
        Share, rule("In that comparison, this share of what is usual for a role is left out of a stack's skills.")
    ]
    most: Annotated[Points, rule("The most that a lane can add to the roll in that way, or take off it.")]
    inside: Annotated[_Pull, rule("Near goal, a side is this many times as likely to bring the ball to the centre.")]


class PlaceRules(Section, frozen=True):
    """Where the players of one role are found, and what they like to do."""

    receives: Annotated[_ByZone, rule("His odds of being the one to take a pass, by where it arrives.")]
    tackles: Annotated[_ByZone, rule("His odds of being the one to challenge a run.")]
    intercepts: Annotated[_ByZone, rule("His odds of being the one to challenge a pass.")]
    blocks: Annotated[_SomeOdds, rule("His odds of being the one to challenge a shot, or to collect a miss.")]
    lean: Annotated[_Lean, rule("Added to his lean toward running. Below 0, he would rather pass.")]
    range: Annotated[_Steps, rule("Added to the steps from which he is willing to shoot.")]


class ShotRules(Section, frozen=True):
    """Shots, misses and rebounds."""

    distances: Annotated[
        Span[Annotated[int, within(0, 3)]],
        rule(
            "The nearest that the ball can come to goal, where he must shoot, and the furthest that he can shoot from."
        ),
    ]
    flank_range: Annotated[_Steps, rule("Added to the steps from which he is willing to shoot, on a flank.")]
    swing: Annotated[
        tuple[Multiple, Multiple, Multiple, Multiple],
        _DISTANCES,
        rule("Multiplies the shot's `swing`, by its distance."),
    ]
    miss: Annotated[
        tuple[Share, Share, Share, Share],
        _DISTANCES,
        rule("The chance that a shot which is not blocked goes wide, for a player with 50 throwing."),
    ]
    accuracy: Annotated[float, rule("Each point of throwing above 50 takes this share off that chance.", 0, 0.02)]
    rebound: Annotated[Share, rule("The chance that a blocked shot rebounds to the attack.")]
    clearance: Annotated[int, rule("After a miss, the other side starts this many steps further up the field.", 0, 4)]


class FastBreakRules(Section, frozen=True):
    """A side that wins a tackle or cuts out a pass may catch the other out of position for a minute."""

    chance: Annotated[
        Mapping[_Shape, Share], every(DEFENCES), rule("The chance of a fast break, by the defence that won the ball.")
    ]
    edge: Annotated[Outcomes, rule("Added to the ballhandler's roll in that minute.")]
    steps: Annotated[int, rule("The extra steps that a run or a pass gains in that minute.", 0, 5)]


class InstructionRules(Section, frozen=True):
    """What a manager can tell his team."""

    heeded: Annotated[bool, rule("Whether instructions, duties and a chosen captain have any effect.")]
    drift: Annotated[
        Share, rule("Short of goal, the share of straight plays that end one lane nearer to the lane to attack.")
    ]
    lane_pull: Annotated[
        _Pull, rule("A side is this many times as likely to move the ball to the lane that it attacks.")
    ]
    expected: Annotated[
        tuple[Points, Points],
        hint(Phrase("They are for the centre and for a flank.")),
        rule("What it loses on the roll in that lane, because the defence expects it there."),
    ]
    length: Annotated[
        Mapping[Length, _SomeOdds], every(Length), rule("Multiplies the odds of the plays that gain several steps.")
    ]
    shooting: Annotated[
        Mapping[Shooting, _Steps], every(Shooting), rule("Added to the steps from which its players will shoot.")
    ]
    shapes: Annotated[Mapping[_Shape, _Odds], every(DEFENCES), rule("The odds that a side shows each defence.")]
    usual: Annotated[_Pull, rule("Multiplies the odds of its usual defence.")]
    marked: Annotated[Points, rule("Added to the challenger's roll against the opponent who is marked.")]
    star_points: Annotated[
        float,
        rule("Marking adds 1 more for each so many points by which that stack is better than their mean.", 1, 100),
    ]
    unmarked: Annotated[Points, rule("Taken off his roll against the other three, who have more room.")]
    pride: Annotated[Change, rule("The share that being captain adds to a player's own strength.")]

    def conflicts(self) -> Iterator[Conflict]:
        if not any(self.shapes.values()):
            yield Conflict("shapes", tr("At least one must be above 0."))


class DutyRules(Section, frozen=True):
    """One instruction for a player."""

    lean: Annotated[_Lean, rule("Added to his lean toward running.")]
    range: Annotated[_Steps, rule("Added to the steps from which he is willing to shoot.")]
    tackle: Annotated[Outcomes, rule("Added to his roll when he challenges a run or a pass.")]
    fouls: Annotated[Multiple, rule("Multiplies the chance that he fouls.")]


class PlanningRules(Section, frozen=True):
    """How computer managers, and your assistant, make a plan for a match."""

    reads: Annotated[
        Span[Share], rule("How often the worst coach and the best prepare for an opponent, and adjust at half-time.")
    ]
    lengths: Annotated[Mapping[Length, _SomeOdds], every(Length), rule("The odds that a coach likes each length.")]
    shooting: Annotated[
        Mapping[Shooting, _SomeOdds], every(Shooting), rule("The odds that a coach likes each way of shooting.")
    ]
    defences: Annotated[Mapping[Defence, _SomeOdds], every(Defence), rule("The odds that a coach likes each defence.")]
    weak_lane: Annotated[Points, rule("He attacks a lane if it adds at least this much to the roll.")]
    involvement: Annotated[
        Mapping[Role, _SomeOdds], every(Role), rule("His idea of how much each role has the ball when it matters.")
    ]
    fed: Annotated[_Pull, rule("He multiplies that by this for a stack in the lane that its side attacks.")]
    danger: Annotated[
        Multiple, rule("He marks a stack if that gains this many times what it costs against the others.")
    ]
    clear_gain: Annotated[
        Points, rule("He chooses a defence, or a way to attack, that gains this much on the mean roll.")
    ]
    matches_seen: Annotated[int, rule("The opponent report covers this many of their latest matches.", 1, 20)]
