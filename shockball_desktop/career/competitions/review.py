"""The day after the cup final: final tables, prizes, honours and awards."""

from collections.abc import Callable

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import LEAGUE, Tally
from shockball_desktop.career.competitions.tallies import league_totals
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Award, AwardName, Honour, Reason, Standing
from shockball_desktop.career.news.kinds.competitions import AwardWon, DivisionWon, SeasonReviewed, SeasonSummed
from shockball_desktop.career.news.kinds.contracts import AccountUnlocked
from shockball_desktop.career.world import World
from shockball_desktop.domain.tactics import Role


def review_season(world: World) -> None:
    world.state.reviewed = True
    for division in range(1, world.state.divisions + 1):
        table = league.table(world, division)
        world.outbox += table
        for line in table:
            money.pay(world, world.clubs[line.club], money.league_prize(world, division, line.position), Reason.PRIZES)
            _move_fans(world, line)
        _crown(world, table)
        _give_awards(world, division, table[0].played)
    world.emit(SeasonReviewed())
    if world.followed:
        world.emit(SeasonSummed(world.followed, world.state.season))
    if world.me and world.me.account and world.manager.club is None and not world.as_player:
        world.emit(AccountUnlocked(world.me.account))


def _move_fans(world: World, line: Standing) -> None:
    rules = world.rules
    club = world.clubs[line.club]
    level = world.by_division(rules.gate.fans, league.division_after(rules, world.state, line))
    level *= 1 + rules.gate.success * money.standing_share(world, line.position)
    club.fans += int(rules.gate.fan_pull * (level - club.fans))


def _crown(world: World, table: list[Standing]) -> None:
    top = table[0]
    champion = world.clubs[top.club]
    world.outbox.append(Honour(world.next_id("honour"), top.season, LEAGUE, top.division, champion.id))
    if top.division == 1:
        for player in world.squads[champion.id]:
            player.fame += world.rules.fame.title
    after = {line.club: league.division_after(world.rules, world.state, line) for line in table}
    up, down = (tuple(club for club in after if after[club] == top.division + step) for step in (-1, 1))
    world.emit(DivisionWon(champion.id, top.division, top.points, up, down))


def _give_awards(world: World, division: int, games: int) -> None:
    tallies = league_totals(world, division)
    regulars = [tally for tally in tallies if 2 * tally.games >= games]
    young = [tally for tally in regulars if world.players[tally.player].age <= world.rules.league.young_age]
    awards: list[tuple[AwardName, list[Tally], Callable[[Tally], float]]] = [
        (AwardName.PLAYER, regulars, lambda tally: tally.mark),
        (AwardName.YOUNG_PLAYER, young, lambda tally: tally.mark),
        (AwardName.SCORER, tallies, lambda tally: tally.goals),
        (AwardName.DEFENDER, tallies, lambda tally: tally.tackles + tally.blocks),
        *(
            (AwardName[role.name], [one for one in regulars if one.role is role], lambda tally: tally.mark)
            for role in Role
        ),
    ]
    for name, candidates, measure in awards:
        if not candidates:
            continue
        best = max(candidates, key=lambda tally: (measure(tally), -tally.minutes, -tally.player))
        player, value = world.players[best.player], float(measure(best))
        player.fame += world.by_division(world.rules.fame.award, division)
        world.outbox.append(Award(world.next_id("award"), best.season, division, name, player.id, best.club, value))
        world.emit(AwardWon(player.id, best.club, name, division, value))
