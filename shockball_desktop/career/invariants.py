"""What must always be true of a world."""

from collections import Counter
from collections.abc import Iterator

from shockball_desktop.career import offers
from shockball_desktop.career.balance import MARKET
from shockball_desktop.career.state import LEAGUE
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import HELD, MOST_SEASONS, Status
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.rigs import RIGS, TOP_LEVEL

_SLACK = 1e-6


def faults(world: World) -> Iterator[str]:
    for check in (_players, _contracts, _clubs, _fixtures, _galaxy):
        yield from check(world)


def _players(world: World) -> Iterator[str]:
    for player in world.players.values():
        who = f"Player {player.id} ({player.name})"
        if not all(
            0 <= value <= 100
            for value in (*player.skills, *player.caps, player.leadership, player.morale, player.energy)
        ):
            yield f"{who} has an attribute outside 0 to 100."
        if any(skill > cap + _SLACK for skill, cap in zip(player.skills, player.caps, strict=True)):
            yield f"{who} has a skill above its cap."
        if player.age >= player.retire_age:
            yield f"{who} should have retired."
        if min(player.injury_days, player.ban_matches, player.account) < 0:
            yield f"{who} has a negative injury, ban or account."
        contract = offers.active_contract(world, player)
        if player.club != (contract.club if contract else None):
            yield f"{who} is not at the club of his Active contract."


def _contracts(world: World) -> Iterator[str]:
    state = world.state
    # Until the first 04:30 of a season, the last one's contracts still stand.
    oldest = state.season - (state.day == state.season_start)
    held: Counter[tuple[int, int]] = Counter()
    for contract in world.contracts.values():
        if contract.player not in world.players or contract.club not in world.clubs:
            yield f"Contract {contract.id} is with a player or a club that has gone."
        if contract.price <= 0 or not 1 <= contract.seasons <= MOST_SEASONS:
            yield f"Contract {contract.id} has an impossible price or length."
        elif contract.status in HELD:
            held.update((contract.player, contract.first_season + n) for n in range(contract.seasons))
        if contract.last_season < oldest or (contract.status is Status.ACTIVE and contract.first_season > state.season):
            yield f"Contract {contract.id} is {contract.status} outside its seasons."
    for (player, season), count in held.items():
        if count > 1:
            yield f"Player {player} holds {count} contracts for season {season}."


def _clubs(world: World) -> Iterator[str]:
    state = world.state
    sizes = Counter(club.division for club in world.clubs.values())
    if sizes != dict.fromkeys(range(1, state.divisions + 1), state.clubs_per_division):
        yield f"The divisions do not each have {state.clubs_per_division} clubs."
    for club in world.clubs.values():
        if len(world.squads[club.id]) > MARKET.largest_squad:
            yield f"{club.name} have more than {MARKET.largest_squad} players."
        picked = list(filter(None, club.lineup))
        if len(picked) != len(set(picked)):
            yield f"{club.name} have a player in two places."
        try:
            world.strategy(club.strategy)
        except (KeyError, ShockballError):
            yield f"The strategy of {club.name} is missing or cannot be read."
    if world.manager.club is not None and world.manager.club not in world.clubs:
        yield "The user's club is not in the league."


def _fixtures(world: World) -> Iterator[str]:
    state = world.state
    if not state.season_start <= state.day <= state.season_end:
        yield "Today is outside the season."
    for fixture in world.fixtures.values():
        if fixture.played != (fixture.day < state.day):
            yield f"Match {fixture.id} is {'played too early' if fixture.played else 'overdue'}."
    if any(
        count > 1
        for count in Counter((one.day, club) for one in world.fixtures.values() for club in one.clubs).values()
    ):
        yield "A club has two matches on one day."
    pairs = Counter(fixture.clubs for fixture in world.fixtures.values() if fixture.competition == LEAGUE)
    wanted = state.divisions * state.clubs_per_division * (state.clubs_per_division - 1)
    if len(pairs) != wanted or pairs.total() != wanted:
        yield "The league is not a double round robin."


def _galaxy(world: World) -> Iterator[str]:
    if not list(world.clubs) == list(world.backrooms) == list(world.coaches):
        yield "Not every club has exactly one head coach and one home world."
        return
    for club in world.clubs.values():
        backroom, coach = world.backrooms[club.id], world.coaches[club.id]
        home = world.planets.get(backroom.home)
        if home is None or home.holder != club.id or not home.is_home:
            yield f"{club.name} do not hold their home world."
        if backroom.staff < 0 or not all(1 <= level <= TOP_LEVEL for level in backroom.levels):
            yield f"{club.name} have impossible staff or research."
        if any(design.space > RIGS.space or design.energy > RIGS.energy for design in backroom.rigs):
            yield f"{club.name} wear a rig that is over its limits."
        if coach.club != club.id or not all(0 <= learned <= 1 for learned in coach.roles + coach.formations):
            yield f"The coach of {club.name} is elsewhere, or past his peak."
        if coach.on_tour and not any(tour.club == club.id for tour in world.tours.values()):
            yield f"The coach of {club.name} is on a tour that is over."
    for found in world.planets.values():
        if found.holder is not None and found.holder not in world.clubs:
            yield f"{found.name} follows a club that has gone."
        if not (0 <= found.discord <= 100 and 0 <= found.following <= found.population):
            yield f"{found.name} has an impossible discord or following."
