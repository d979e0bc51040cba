"""What is at stake in the user's next match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from shockball_desktop.career.competitions import cup, league
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.people import board, rivalries
from shockball_desktop.career.people.bosses import has_grudge, rival_at
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.text.formats import ordinal, sentences, short_credits
from shockball_desktop.text.translate import plural, tr

_RUN = 3
"""The shortest that is worth a word."""


def stakes(world: World, fixture: Fixture, club: Club) -> Iterator[str]:
    """The weightiest first."""
    other = world.clubs[fixture.opponent(club.id)]
    ours, theirs = world.boardrooms[club.id], world.boardrooms[other.id]
    if ours.ultimatum and fixture.division and world.is_ours(club.id):
        yield board.ultimatum_terms(world, club)
    if world.is_ours(club.id) and other.id in world.record.old_clubs:
        yield tr("You face {club}, the club that you used to manage.", club=other.name)
    if fixture.is_final:
        yield tr("The winners take the cup, and {prize}.", prize=short_credits(cup.prize(world.rules, 0)))
    yield from _in_the_table(world, fixture, club) if fixture.division and ours.position else ()
    if (rivalry := rivalries.between(world, club.id, other.id)) and rivalries.is_derby(world, club.id, other.id):
        yield sentences(tr("This is a derby, and the fans will take the result to heart."), rivalry.origin.about)
    if manager := rival_at(world, other.id):
        if has_grudge(world, other.id):
            yield tr("{manager} bears you a grudge, and will fire his players up.", manager=manager.name)
        if theirs.ultimatum and fixture.division:
            yield tr("{manager} is under an ultimatum, and needs the points to keep his job.", manager=manager.name)
    if not fixture.division and not fixture.is_final:
        yield tr("The winners of the tie take {prize}.", prize=short_credits(cup.prize(world.rules, fixture.round)))
    if (wins := ours.run_of("W")) >= _RUN:
        yield plural(
            "{club} have won {n} match in a row.", "{club} have won {n} matches in a row.", wins, club=club.name
        )
    elif (winless := ours.run_of("DL")) >= _RUN:
        yield plural(
            "{club} have not won for {n} match.", "{club} have not won for {n} matches.", winless, club=club.name
        )
    for player in world.squads[club.id]:
        if player.former_club == other.id and player.available and not player.benched:
            yield tr("{player} faces his old club.", player=player.name)


def _in_the_table(world: World, fixture: Fixture, club: Club) -> Iterator[str]:
    rules, state, division = world.rules, world.state, club.division
    clubs = [one.id for one in world.division(division)]
    others = [one for one in world.fixtures.values() if one.division == division and one is not fixture]
    won = replace(fixture, home_goals=int(fixture.home == club.id), away_goals=int(fixture.away == club.id))
    table = league.tabulate(rules, state.season, division, clubs, [*others, won])
    line, room = next(one for one in table if one.club == club.id), world.boardrooms[club.id]
    fate = league.fate(
        rules, state, table, Counter(one for match in others if not match.played for one in match.clubs), line
    )
    if fate > max(0, room.fate):
        yield tr("A win makes you champions.") if fate == league.TITLE else tr("A win makes promotion certain.")
    elif line.position < room.position:
        now, then = (
            league.division_after(rules, state, replace(line, position=one)) for one in (room.position, line.position)
        )
        if line.position == 1:
            yield tr("A win could take you top.")
        elif then < now:
            yield (
                tr("A win could lift you into a promotion place.")
                if then < division
                else tr("A win could lift you out of the relegation places.")
            )
        else:
            yield tr("A win could lift you to {place}.", place=ordinal(line.position))
