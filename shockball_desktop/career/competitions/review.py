"""The day after the cup final: final tables, prizes, honours and awards."""

from collections.abc import Callable
from functools import partial

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.tallies import league_totals
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Award, Honour, Reason, Standing
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.desk import announce, note_best, tell
from shockball_desktop.career.people import board
from shockball_desktop.career.state import LEAGUE, Area, Tally
from shockball_desktop.career.world import World
from shockball_desktop.text.translate import plural, tr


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
    _note_most_goals(world)
    scorer = max(world.players.values(), key=lambda player: player.goals)
    text = plural(
        "{scorer}, {goals} in {n} match",
        "{scorer}, {goals} in {n} matches",
        scorer.games,
        scorer=scorer.name,
        goals=scorer.goals,
    )
    note_best(world, "Most goals in a career", scorer.goals, text, scorer)
    board.judge(world)
    _warn_of_expiry(world)
    if world.me and world.me.account and world.manager.club is None:
        body = tr(
            "You can cash out the {account:,} in your account, until the next season starts.", account=world.me.account
        )
        tell(world, "Your agent", tr("The season is over"), body, "me", urgent=True)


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
    body = plural(
        "{champion} finish top with {n} point.",
        "{champion} finish top with {n} points.",
        top.points,
        champion=champion.name,
    )
    about = [champion]
    for word, step in (("Promoted", -1), ("Relegated", 1)):
        clubs = [
            world.clubs[line.club]
            for line in table
            if league.division_after(world.rules, world.state, line) == top.division + step
        ]
        if clubs:
            body += f" {tr(word)}: {tr(' and ').join(club.name for club in clubs)}."
            about += [club for club in clubs if club is not champion]
    announce(
        world, tr("{champion} win division {division}", champion=champion.name, division=top.division), body, *about
    )
    note_best(
        world,
        "Most points in a season",
        top.points,
        tr(
            "{champion}, {points} in division {division}",
            champion=champion.name,
            points=top.points,
            division=top.division,
        ),
        champion,
    )


def _give_awards(world: World, division: int, games: int) -> None:
    tallies = league_totals(world, division)
    regulars = [tally for tally in tallies if 2 * tally.games >= games]
    young = [tally for tally in regulars if world.players[tally.player].age <= world.rules.league.young_age]
    awards: list[tuple[str, list[Tally], Callable[[Tally], float], Callable[[float], str]]] = [
        ("Player of the season", regulars, lambda tally: tally.mark, _mean_mark),
        ("Young player of the season", young, lambda tally: tally.mark, _mean_mark),
        ("Top scorer", tallies, lambda tally: tally.goals, partial(plural, "{n} goal", "{n} goals")),
        (
            "Best defender",
            tallies,
            lambda tally: tally.tackles + tally.blocks,
            partial(plural, "{n} tackle or block", "{n} tackles and blocks"),
        ),
    ]
    for name, candidates, measure, wording in awards:
        if not candidates:
            continue
        best = max(candidates, key=lambda tally: (measure(tally), -tally.minutes, -tally.player))
        player, club, figure = world.players[best.player], world.clubs[best.club], wording(measure(best))
        player.fame += world.by_division(world.rules.fame.award, division)
        world.outbox.append(Award(world.next_id("award"), best.season, division, name, player.id, club.id, figure))
        if division == 1 or club.id == world.followed:
            body = tr(
                "{player} of {club} takes the award in division {division}, with {figure}.",
                player=player.name,
                club=club.name,
                division=division,
                figure=figure,
            )
            announce(world, f"{tr(name)}: {player.name}", body, player, club)


def _note_most_goals(world: World) -> None:
    """An award is for one division, but the record follows a player who was dealt to another."""
    best = max(league_totals(world), key=lambda tally: (tally.goals, -tally.minutes, -tally.player), default=None)
    if best is None:
        return
    player = world.players[best.player]
    earlier = [
        club for club in world.clubs.values() if club.id != best.club and (player.id, club.id, LEAGUE) in world.tallies
    ]
    clubs = tr(" and ").join(club.name for club in (*earlier, world.clubs[best.club]))
    text = plural(
        "{player}, {n} goal for {clubs}", "{player}, {n} goals for {clubs}", best.goals, player=player.name, clubs=clubs
    )
    note_best(world, "Most league goals in a season", best.goals, text, player)


def _mean_mark(mark: float) -> str:
    return tr("a mean mark of {mark:.2f}", mark=mark)


def _warn_of_expiry(world: World) -> None:
    club = world.clubs.get(world.manager.club or 0)
    if club is None or world.delegated(club, Area.CONTRACTS):
        return
    if leaving := offers.unrenewed(world, club):
        body = tr(
            "These players leave when the season ends, unless you renew them: {names}.",
            names=", ".join(p.name for p in leaving),
        )
        tell(
            world,
            "The board",
            tr("Contracts running out: {count}", count=len(leaving)),
            body,
            *leaving,
            "squad/contracts",
            urgent=True,
        )
