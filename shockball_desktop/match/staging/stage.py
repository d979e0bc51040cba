"""Takes the directions for one tick, and moves everyone who was given none."""

from collections import defaultdict

from shockball_desktop.match.events import direction
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging import poses
from shockball_desktop.match.staging.act import CHEST, Act, Cue, Impact, Leg, Spot
from shockball_desktop.match.staging.poses import Pose, Who, inside
from shockball_desktop.match.staging.routes import stance_of
from shockball_desktop.match.staging.tracks import Key, Track

_REACH = 0.4
"""The furthest that someone away from the ball goes in a tick."""
_HAND = 0.025


class Stage:
    def __init__(self, frame: Frame, start: Pose, attack: int) -> None:
        self.frame, self.start, self.attack = frame, start, attack
        self.act = Act({}, defaultdict(list), Spot(0j, CHEST), [], (attack, attack))
        self._keys: dict[Who, list[Key]] = {who: [(0.0, place)] for who, place in start.items()}

    def team(self, side: int, near: complex, *, but: tuple[Who | None, ...] = ()) -> list[Who]:
        """The nearest first."""
        players = [who for who in self.start if who[0] == side and who not in but]
        return sorted(players, key=lambda who: abs(self.start[who] - near))

    def where(self, who: Who) -> complex:
        """As far as he has been told."""
        return self._keys[who][-1][1]

    def go(self, who: Who, by: float, place: complex) -> complex:
        """It takes back any directions for that time or later."""
        self._keys[who] = [*(key for key in self._keys[who] if key[0] < by), (by, inside(place))]
        return self.where(who)

    def do(self, who: Who, move: str, starts: float, ends: float, facing: float = 0, *, lasts: bool = False) -> None:
        self.act.cues[who].append(Cue(move, starts, ends, (facing > 0) - (facing < 0), lasts))

    def carry(self, who: Who, until: float, height: float = CHEST) -> None:
        self.act.legs.append(Leg(until, Spot(direction(who[0]) * _HAND, height), who))

    def fly(self, until: float, place: complex, height: float = CHEST, loft: float = 0.0) -> None:
        self.act.legs.append(Leg(until, Spot(place, height), None, loft))

    def throw_to(self, who: Who, until: float, loft: float, height: float = CHEST) -> None:
        """He must have been told where to be by then."""
        self.fly(until, self.where(who) + direction(who[0]) * _HAND, height, loft)

    def hit(self, phase: float, place: complex, height: float = CHEST, force: float = 1.0) -> None:
        self.act.impacts.append(Impact(phase, Spot(place, height), force))

    def settle(self, holder: Who) -> None:
        """The defence shows its shape, the attack makes its runs, and then all take their places around the holder."""
        self.act.sides = self.attack, holder[0]
        ideal = poses.in_play(self.frame, holder, self.where(holder))
        ends = {
            who: _towards(self.where(who), ideal[who], _REACH * (1 - keys[-1][0])) for who, keys in self._keys.items()
        }
        told = {who for who, keys in self._keys.items() if len(keys) > 1}
        ends = poses.spread(ends, {who for who in told if self._keys[who][-1][0] > 0.85}, [self.where(holder)])
        paths = [Track(self._keys[who]) for who in self._keys if who in told]
        action = [path.at(phase) for path in paths for phase in (0.35, 0.6)]
        middles = poses.spread(self._off_the_ball(ends, told), set(), action)
        for who, keys in self._keys.items():
            if who not in told:
                keys.append((0.45, middles[who]))
            if keys[-1][0] < 1:
                keys.append((1.0, ends[who]))

    def finish(self, last: Act | None) -> Act:
        """`last` is the act that it follows on from."""
        act = self.act
        for who, keys in self._keys.items():
            arriving = last.tracks[act.arrivals.get(who, who)].velocity(1.0) if last else 0j
            for cue in last.cues.get(who, ()) if last else ():
                if cue.ends > 1 and not cue.lasts:
                    # He is still getting up.
                    act.cues[who].insert(0, cue._replace(starts=cue.starts - 1, ends=cue.ends - 1))
                    if keys[1][0] > cue.ends - 0.85:
                        keys.insert(1, (0.8 * (cue.ends - 1), keys[0][1]))
            act.tracks[who] = Track(keys, arriving, coasts=act.last_phase == 1)
        act.cut = last is None
        return act

    def _off_the_ball(self, ends: Pose, told: set[Who]) -> Pose:
        forward, ball = direction(self.attack), self.start[self.act.stars[0]]
        places = {who: (self.start[who] + ends[who]) / 2 for who in self.start if who not in told}
        for who in (who for who in places if who[0] == self.attack):
            places[who] += forward * 0.05
        defenders = sorted(self.team(1 - self.attack, ball), key=lambda who: self.start[who].imag * forward)
        for who, post in zip(defenders, sorted(stance_of(self.frame.calls[1]), key=lambda one: one.imag), strict=False):
            if who in places:
                places[who] = _towards(places[who], ball + (post + 0.6) * 1.3 * poses.STEP * forward, 0.07)
        return places


def _towards(here: complex, there: complex, most: float) -> complex:
    return there if abs(there - here) <= most else here + (there - here) / abs(there - here) * most
