"""Each week: caps climb toward potential or fall with age."""

from shockball_desktop.career.history import Progress
from shockball_desktop.career.squad import bonds
from shockball_desktop.career.squad.character import decline_age
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of


def develop(world: World) -> None:
    rules = world.rules
    for player in world.squads[None]:
        grow(rules, player, 1.0)
    for club in world.clubs.values():
        pace, coach, pupils = growth_pace(rules, club), world.coaches[club.id], bonds.mentoring(world, club.id)
        for player in world.squads[club.id]:
            coached = 0.0 if coach.on_tour else rules.coaches.peak_bonus * coach.role_skill(player.role)
            grow(rules, player, pace * (1 + coached) * (1 + pupils.get(player.id, 0.0)))
    for player in world.players.values():
        if player.id == world.manager.player or (player.club is not None and player.club == world.manager.club):
            note_progress(world, player)


def growth_pace(rules: Ruleset, club: Club) -> float:
    """How fast caps grow at its training ground, as a share of the usual pace."""
    return 1.0 + rules.buildings.growth_per_level * (club.level(Facility.TRAINING) - 1)


def grow(rules: Ruleset, player: Player, pace: float) -> None:
    """A week's change to his caps. `pace` is the training ground's, the coach's and his mentor's."""
    trained = min(1.0, player.week_points / rules.development.full_points)
    played = min(1.0, player.week_minutes / rules.development.full_minutes)
    work = rules.development.training_share * trained + (1 - rules.development.training_share) * played
    traits = effects_of(rules, player.traits)
    pace *= 1 + (traits.early_growth if player.age < rules.character.late_age else traits.late_growth)
    share = min(1.0, rules.development.growth_rate * work * pace)
    if share:
        # A cap that has been edited to above its potential stays there.
        peaks = zip(player.caps, player.potentials, strict=True)
        player.caps = [cap + (peak - cap) * share if peak > cap else cap for cap, peak in peaks]
    if (years := player.age - decline_age(rules, player)) > 0:
        loss = rules.development.decline_per_year * years
        player.caps = [cap - loss if cap - loss > rules.development.lowest_cap else cap for cap in player.caps]
        player.potentials = player.caps[:]
        player.skills = list(map(min, player.skills, player.caps))
    player.week_points, player.week_minutes = 0.0, 0


def note_progress(world: World, player: Player) -> None:
    state = world.state
    skills = [round(skill, 1) for skill in player.skills]
    world.outbox.append(Progress(player.id, state.season, state.week, round(player.overall, 2), skills))
