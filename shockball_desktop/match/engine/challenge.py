"""The one formula that decides a challenge. It gives the result, the odds and the explanation."""

from functools import cache
from math import floor

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import LEFT
from shockball_desktop.domain.player import SKILLS, VISION
from shockball_desktop.match.engine.contests import Contest
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.replay.why import Reckoning
from shockball_desktop.match.sport import DEFENCE, OUTCOMES, SCRAMBLE, SHOT, STOPPING


class Challenge:
    """A ballhandler against one defender, each given by his slot. All that is asked of it follows from `lead`."""

    __slots__ = ("_cast", "lead")

    def __init__(
        self, contest: Contest, attack: Side, holder: int, defence: Side, rival: int, lane: int, minute: int
    ) -> None:
        role, other = attack.roles[holder], defence.roles[rival]
        move = contest.play.move
        rig = attack.rigged[role][other] * attack.knacks[role][move]
        counter_rig = defence.rigged[other][role] * defence.knacks[other][STOPPING + move]
        ours = rig * attack.strength(holder, contest.play.skill, contest.part, minute)
        theirs = counter_rig * defence.strength(rival, contest.play.against, DEFENCE, minute)
        tackle = ground = 0.0
        if move != SHOT:
            tackle, ground = defence.field[rival].duty.tackle, attack.lane_edges[lane - LEFT]
        self.lead = contest.edge + ground - defence.marking[holder] - tackle + (ours - theirs) / contest.scale
        """The outcomes by which the ballhandler is ahead before the rolls."""
        self._cast = contest, attack, holder, rig, defence, rival, counter_rig, minute, tackle, ground

    def won(self, ours: int, theirs: int) -> bool:
        """Whether the ballhandler wins, with these rolls. A tie goes to the challenger."""
        return ours - theirs > -self.lead

    def chance(self, more: float = 0.0) -> float:
        """That he wins; or that he would, with so many more outcomes."""
        return _chance(floor(-self.lead - more), self._cast[0].rolls)

    def explain(self, ours: int, theirs: int) -> list[Reckoning]:
        """The ballhandler's numbers, and the challenger's."""
        contest, attack, holder, rig, defence, rival, counter_rig, minute, tackle, ground = self._cast
        play, scale = contest.play, contest.scale
        against = {**contest.counter_edges, "marking": defence.marking[holder], "tackle": tackle}
        return [
            reckon(attack, holder, play.skill, contest.part, minute, ours, scale, rig, lane=ground, **contest.edges),
            reckon(defence, rival, play.against, DEFENCE, minute, theirs, scale, counter_rig, **against),
        ]


@cache
def _chance(margin: int, rolls: range) -> float:
    """That the ballhandler's roll beats the challenger's by more than the margin."""
    wins = add_up(min(OUTCOMES, max(0, roll - margin - 1)) for roll in rolls)
    return wins / (OUTCOMES * len(rolls))


def reckon(
    side: Side,
    slot: int,
    skill: int,
    part: int,
    minute: int,
    roll: int,
    scale: float,
    rig: float = 1.0,
    /,
    **outcomes: float,
) -> Reckoning:
    """`Side.strength` taken apart, with the roll and the `outcomes` that were added to it, at `scale` points each."""
    athlete = side.field[slot]
    skills = {SKILLS[skill]: athlete.player.skills[skill]}
    if part != SCRAMBLE:
        skills[SKILLS[VISION]] = skills.get(SKILLS[VISION], 0.0) + athlete.sight
    modifiers = {"style": athlete.skills[skill] * (side.styles[slot][skill] - 1.0)}
    modifiers["trait"] = athlete.skills[skill] - athlete.learned[skill]
    modifiers["worlds"] = athlete.learned[skill] - athlete.player.skills[skill]
    points = (add_up(skills.values()) + modifiers["style"] + modifiers["trait"] + modifiers["worlds"]) or 1.0
    for name, share in (side.shares(slot, part, minute) | {"rig": rig}).items():
        if share != 1.0:
            modifiers[name] = points * (share - 1.0)
            points *= share
    modifiers |= {name: count * scale for name, count in outcomes.items()}
    return Reckoning(
        side.index,
        athlete.number,
        {name: round(10 * value) / 10 for name, value in skills.items()},
        {name: round(10 * value) / 10 for name, value in modifiers.items() if abs(value) > 0.05},
        roll,
        round(roll * scale, 3),
    )
