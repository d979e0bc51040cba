"""Which play the ballhandler picks, once he has chosen to run or pass, and which defence the other side shows."""

from collections.abc import Callable
from functools import lru_cache

from shockball_desktop.domain.instructions import LANES, Defence, Length, Shooting
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.choosing.options import Options
from shockball_desktop.match.engine.places import appeal
from shockball_desktop.match.engine.playbook import SetPlay, playbook
from shockball_desktop.rules.ruleset import Ruleset

Menu = tuple[tuple[SetPlay, float], ...]
"""Plays and their odds, before the ballhandler's own skills sway him."""


@lru_cache(maxsize=16384)
def menu(
    rules: Ruleset, move: int, zone: int, lane: int, wanted: int | None, length: Length, shooting: Shooting
) -> Menu:
    """If a mod leaves a move no play with any odds, its first play is used."""
    plays = [play for play in playbook(rules).values() if play.move == move]
    here = appeal(rules, lane, zone, wanted)
    elsewhere = max(appeal(rules, other, zone, wanted) for other in LANES if other != lane)
    odds = []
    for play in plays:
        weight = rules.plays[play.key].odds[zone]
        if play.course == "across":
            weight *= elsewhere / here
        if play.steps > 1:
            weight *= rules.instructions.length[length]
        if shooting is Shooting.PATIENT:
            weight *= rules.plays[play.key].patient
        if weight:
            odds.append((play, weight))
    return tuple(odds) or ((plays[0], 1.0),)


def pick_play(plays: Menu, athlete: Athlete, random: Callable[[], float]) -> SetPlay:
    """By each play's odds times his `liking` for it, which is written out because this is done every minute."""
    if len(plays) > 1:
        skills, dislike, total = athlete.skills, athlete.dislike, 0.0
        for play, weight in plays:
            total += weight * (skills[play.skill] - dislike)
        total *= random()
        for play, weight in plays:
            total -= weight * (skills[play.skill] - dislike)
            if total < 0.0:
                return play
    return plays[-1][0]


def liking(athlete: Athlete, play: SetPlay) -> float:
    return athlete.skills[play.skill] - athlete.dislike


@lru_cache(maxsize=128)
def shapes_shown(rules: Ruleset, usual: Defence) -> Options[str]:
    told = rules.instructions
    return Options((shape, odds * told.usual if shape == usual else odds) for shape, odds in told.shapes.items())
