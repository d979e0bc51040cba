"""A match's story holds only what was so before it, and its ceremonies go to the right clubs."""

from collections import Counter

from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.match.analysis.result import prizes_of
from shockball_desktop.match.story import Prize


def test_each_title_promotion_and_cup_has_one_ceremony(veteran):
    fixtures, tables = veteran.archive.fixtures(1), {}
    late = [one for one in fixtures if one.is_final or one.division]
    won = Counter()
    for fixture in late:
        shown = replay(veteran, fixture.id)
        won.update((fixture.clubs[side], prize) for side, prize in prizes_of(shown.record, shown.story))
    for division in range(1, veteran.world.state.divisions + 1):
        tables[division] = [line.club for line in veteran.archive.standings(1, division)]
    assert set(won.values()) == {1}
    assert {club for club, prize in won if prize is Prize.TITLE} == {table[0] for table in tables.values()}
    assert [club for club, prize in won if prize is Prize.CUP] == [one.winner for one in fixtures if one.is_final]
    after = {line.club: line.division for number in tables for line in veteran.archive.standings(2, number)}
    promoted = {club for number, table in tables.items() for club in table if after.get(club, number) < number}
    assert promoted == {club for club, prize in won if club not in tables[1] and prize is not Prize.CUP}


def test_a_players_tally_form_and_table_are_those_of_the_day(veteran):
    fixtures = [one for one in veteran.archive.fixtures(1) if one.division == 1]
    opener, last = (replay(veteran, one.id) for one in (fixtures[0], fixtures[-1]))
    assert [side.place for side in opener.story.sides] == [0, 0]
    assert (opener.story.table.rounds_left, last.story.table.rounds_left) == (fixtures[-1].round - 1, 0)
    final = {line.club: line.position for line in veteran.archive.standings(1, 1)}
    assert last.story.table.places(70, last.record.score) == tuple(final[club] for club in fixtures[-1].clubs)
    home = fixtures[-1].home
    before = [one for one in veteran.archive.fixtures(1) if home in one.clubs and one.day < fixtures[-1].day]
    assert last.story.sides[0].form == "".join(one.result_for(home) for one in before)
    scorers = Counter(
        record.sheets[event.side].roster[event.actor].id
        for one in before
        for record in [replay(veteran, one.id).record]
        for event in record.events
        if event.kind.key == "goal" and one.clubs[event.side] == home
    )
    roster = [listed.id for listed in last.record.sheets[0].roster if listed.id]
    assert [last.story.bio(player).goals for player in roster] == [scorers[player] for player in roster]
    assert [last.story.bio(player).species for player in roster] == [veteran.player(one).species for one in roster]


def test_the_last_rounds_accounts_name_each_relegated_club_and_no_other(veteran):
    fixtures = [one for one in veteran.archive.fixtures(1) if one.division == 1]
    said = " ".join(veteran.queries.match.account(one.id).story for one in fixtures if one.round == fixtures[-1].round)
    before, after = ({line.club for line in veteran.archive.standings(season, 1)} for season in (1, 2))
    assert {club for club in before if f"{veteran.club(club).name} are relegated." in said} == before - after != set()
