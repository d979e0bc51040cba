"""Each week: caps climb toward potential or fall with age."""

from math import prod
from typing import NamedTuple

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.history import Progress
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players import focus
from shockball_desktop.career.squad import bonds, injuries
from shockball_desktop.career.squad.character import decline_age
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.staff import Talent
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of

MONTH = 4
"""In weeks."""


class Pace(NamedTuple):
    """All that multiplies a player's growth, besides how much he trains and plays."""

    ground: float
    coach: float
    youth_coach: float
    mentor: float
    focus: float
    load: float
    nature: float

    def as_known(self, player: Player) -> "Pace":
        """To the user, from whom the player's nature may be hidden."""
        return self if player.known else self._replace(nature=1.0)


def develop(world: World) -> None:
    rules = world.rules
    for player in world.squads[None]:
        _end_week(rules, player, own_pace(rules, player), 1.0)
    for club in world.clubs.values():
        rng, weekly = world.rng("training injuries", club.id), polish(rules, club) * 7 / len(SKILLS) / world.state.weeks
        for player, pace in zip(world.squads[club.id], paces(world, club), strict=True):
            _polish(player, weekly * min(1.0, player.week_points / rules.development.full_points))
            _end_week(rules, player, prod(pace), ageing_of(world, player))
            risk = rules.loads[player.load].injury
            if rng.random() < risk and not player.injury_days and not world.protected(player):
                injuries.injure(world, player, rng.randint(*rules.focus.injury_days))
    for player in world.squads[world.manager.club] if world.manager.club else filter(None, [world.me]):
        note_progress(world, player)


def paces(world: World, club: Club) -> list[Pace]:
    """For each of its squad."""
    rules, coach = world.rules, world.coaches[club.id]
    ground, pupils, teaching = (
        growth_pace(rules, club),
        bonds.mentoring(world, club.id),
        world.talent(club.id, Talent.TEACHING),
    )
    assisted = world.delegated(club, Area.TRAINING)
    return [
        Pace(
            ground,
            1.0 if coach.on_tour else 1 + coaches.bonus(rules, coach.role_skill(player.role)),
            1 + teaching if player.age <= rules.league.young_age else 1.0,
            1 + pupils.get(player.id, 0.0),
            1 + rules.focus.fitting if (focus.fits(player) if player.focus else assisted) else 1.0,
            rules.loads[player.load].growth,
            own_pace(rules, player),
        )
        for player in world.squads[club.id]
    ]


def growth_pace(rules: Ruleset, club: Club) -> float:
    """How fast caps grow at its training ground, as a share of the usual pace."""
    return 1.0 + rules.buildings.growth_per_level * (club.level(Facility.TRAINING) - 1)


def polish(rules: Ruleset, club: Club) -> float:
    """The overall that its training ground adds in a season to anyone who trains fully, even beyond his potential."""
    return rules.buildings.polish_per_level * (club.level(Facility.TRAINING) - 1)


def own_pace(rules: Ruleset, player: Player) -> float:
    traits = effects_of(rules, player.traits)
    return 1 + (traits.early_growth if player.age < rules.character.late_age else traits.late_growth)


def ageing_of(world: World, player: Player) -> float:
    """What multiplies his decline."""
    return world.rules.loads[player.load].ageing * (1 - world.talent(player.club, Talent.CONDITIONING))


def work_done(rules: Ruleset, points: float, minutes: float) -> float:
    """A week's training and playing, from 0 to 1."""
    development = rules.development
    trained, played = min(1.0, points / development.full_points), min(1.0, minutes / development.full_minutes)
    return development.training_share * trained + (1 - development.training_share) * played


def weekly_decline(rules: Ruleset, player: Player) -> float:
    """What age takes from each cap."""
    return rules.development.decline_per_year * max(0, player.age - decline_age(rules, player))


def grow(rules: Ruleset, player: Player, pace: float, ageing: float = 1.0) -> None:
    """A week's change to his caps. A `pace` of 1 is a full week of work with no help."""
    if share := min(1.0, rules.development.growth_rate * pace):
        # A cap that has been edited to above its potential stays there.
        peaks = zip(player.caps, player.potentials, strict=True)
        player.caps = [cap + (peak - cap) * share if peak > cap else cap for cap, peak in peaks]
    if loss := ageing * weekly_decline(rules, player):
        player.caps = [cap - loss if cap - loss > rules.development.lowest_cap else cap for cap in player.caps]
        player.potentials = player.caps[:]
        player.skills = list(map(min, player.skills, player.caps))


def improve(player: Player, name: str, change: float) -> None:
    """A skill, or "leadership", for good."""
    if name in SKILLS:
        for values in (player.skills, player.caps, player.potentials):
            values[SKILLS.index(name)] = clamp(values[SKILLS.index(name)] + change)
    else:
        player.leadership, player.leadership_cap = (
            clamp(player.leadership + change),
            clamp(player.leadership_cap + change),
        )


def note_progress(world: World, player: Player) -> None:
    state = world.state
    skills = [round(skill, 1) for skill in player.skills]
    world.outbox.append(Progress(player.id, state.season, state.week, round(player.overall, 2), skills))


def _polish(player: Player, points: float) -> None:
    if points:
        player.caps = [cap + points if cap + points < 100.0 else 100.0 for cap in player.caps]
        player.potentials = [peak + points if peak + points < 100.0 else 100.0 for peak in player.potentials]


def _end_week(rules: Ruleset, player: Player, pace: float, ageing: float) -> None:
    grow(rules, player, pace * work_done(rules, player.week_points, player.week_minutes), ageing)
    player.week_points, player.week_minutes = 0.0, 0
