"""Gives a world its market, academies and staff: when it is made, or when a save that has none is upgraded."""

from shockball_desktop.career.ai.market import club_plans
from shockball_desktop.career.backroom import posts
from shockball_desktop.career.market import contracts
from shockball_desktop.career.market.state import TransferDesk
from shockball_desktop.career.players import growth, intake
from shockball_desktop.career.reactions import react
from shockball_desktop.career.scouting.state import Notebook
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stream


def open_market(world: World) -> None:
    rules, rng = world.rules, stream(world.state.seed, "market")
    world.in_memory(Notebook)[1] = Notebook()
    for club in world.clubs.values():
        world.desks[club.id] = TransferDesk(club.id)
        posts.staff_club(world, club, rng)
    posts.fill_pool(world, rng)
    for club in world.clubs.values():
        for years_ago in range(1, rules.youth.leaving_age - rules.youth.ages[1]):
            intake.take_in(world, club, rules.youth.intake[0], years_ago, rng)


def add_market(world: World) -> None:
    """For an older save. Nothing that a half-played match depends on is changed."""
    state = world.state
    open_market(world)
    for player in world.players.values():
        if player.born and not player.reserved_by:
            player.raised_by = player.home_club
    # Those formats left last season's contracts standing until the new one's first 04:30.
    if state.day == state.season_start and state.season > 1 and not state.waiting:
        contracts.turn_over(world)
    club_plans.choose_plans(world)
    growth.begin_month(world)
    react(world)
