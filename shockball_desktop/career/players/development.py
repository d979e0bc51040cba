"""Each week: caps climb toward potential or fall with age, and morale finds its level."""

from shockball_desktop.career.history import Progress
from shockball_desktop.career.market.offers import active_contract
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.state import SUNDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import clamp
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.ruleset import Ruleset


def develop(world: World) -> None:
    rules = world.rules
    day = world.state.day
    played = {club for past in range(day - SUNDAY, day + 1) for one in world.days.get(past, ()) for club in one.clubs}
    for player in world.squads[None]:
        grow(rules, player, 1.0)
        _settle_morale(rules, player, rules.morale.level - rules.morale.for_pay)
    for club in world.clubs.values():
        pace = growth_pace(rules, club)
        coach = world.coaches[club.id]
        mood = rules.morale.level + rules.morale.per_result * (club.form.count("W") - club.form.count("L"))
        for player in world.squads[club.id]:
            level = mood
            if club.id in played and not player.injury_days:
                level += rules.morale.for_playing * (
                    2 * min(1.0, player.week_minutes / rules.development.full_minutes) - 1
                )
            if contract := active_contract(world, player):
                level += rules.morale.for_pay * clamp(contract.price / going_rate(rules, player.overall) - 1, -1.0, 1.0)
            _settle_morale(rules, player, level)
            grow(
                rules,
                player,
                pace if coach.on_tour else pace * (1 + (rules.coaches.peak_bonus * coach.role_skill(player.role))),
            )
    for player in world.players.values():
        if player.id == world.manager.player or (player.club is not None and player.club == world.manager.club):
            note_progress(world, player)


def growth_pace(rules: Ruleset, club: Club) -> float:
    """How fast caps grow at its training ground, as a share of the usual pace."""
    return 1.0 + rules.buildings.growth_per_level * (club.level(Facility.TRAINING) - 1)


def grow(rules: Ruleset, player: Player, pace: float) -> None:
    """A week's change to his caps. `pace` is the training ground's and the coach's."""
    trained = min(1.0, player.week_points / rules.development.full_points)
    played = min(1.0, player.week_minutes / rules.development.full_minutes)
    work = rules.development.training_share * trained + (1 - rules.development.training_share) * played
    share = rules.development.growth_rate * work * pace
    if share:
        # A cap that has been edited to above its potential stays there.
        peaks = zip(player.caps, player.potentials, strict=True)
        player.caps = [cap + (peak - cap) * share if peak > cap else cap for cap, peak in peaks]
    if player.age > rules.development.decline_age:
        loss = rules.development.decline_per_year * (player.age - rules.development.decline_age)
        player.caps = [cap - loss if cap - loss > rules.development.lowest_cap else cap for cap in player.caps]
        player.potentials = player.caps[:]
        player.skills = list(map(min, player.skills, player.caps))
    player.week_points, player.week_minutes = 0.0, 0


def note_progress(world: World, player: Player) -> None:
    state = world.state
    skills = [round(skill, 1) for skill in player.skills]
    world.outbox.append(Progress(player.id, state.season, state.week, round(player.overall, 2), skills))


def _settle_morale(rules: Ruleset, player: Player, level: float) -> None:
    player.morale = clamp(player.morale + rules.morale.pull * (level - player.morale))
