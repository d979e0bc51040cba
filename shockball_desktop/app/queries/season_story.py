"""The review of a season: who rose, who fell out, what was decided, and what comes next."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from operator import itemgetter
from typing import cast

from msgspec import structs

from shockball_desktop.app.queries.competitions.views import StandingView, standing_view
from shockball_desktop.app.queries.front_page import StoryView, best_stories
from shockball_desktop.app.queries.people.dilemmas import DilemmaView, dilemma_view
from shockball_desktop.app.queries.people.views import all_spells
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import LEAGUE, Fixture, round_name
from shockball_desktop.career.dilemmas.state import Decision
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.kinds.board import ObjectiveSet, SeasonJudged
from shockball_desktop.career.news.kinds.competitions import AwardWon, SeasonSummed
from shockball_desktop.career.news.kinds.contracts import Signed
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.kinds.pressure import BoardReviewed, Stance, UltimatumMet, UltimatumMissed
from shockball_desktop.career.news.message import Message, as_news
from shockball_desktop.career.people import rivalries, targets
from shockball_desktop.career.people.bosses import has_grudge
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.squad.state import Moment
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import ClubLink, Link, MatchLink, PlayerLink
from shockball_desktop.text.formats import listed, ordinal, sentences
from shockball_desktop.text.translate import Phrase, plural, tr

_QUARRELS = ("feud-began", "blame", "transfer-demand", "promise-broken")
_KINDNESSES = ("feud-ended", "friendship", "mentor-found")
_HEADLINES, _LINES = 5, 3
_EARLY_ROUNDS, _LONG_RUN, _FAR_BETTER, _SWING = 2, 4, 4, 3


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    text: str
    links: tuple[Link, ...] = ()
    """A player whom it is about comes first."""


@dataclass(frozen=True, slots=True)
class SeasonStory:
    season: int
    club: int
    finished: bool
    headline: str
    story: str
    """How it went, in a paragraph."""
    standing: StandingView
    places: tuple[tuple[int, int], ...]
    """Each round, and the club's place after it."""
    chapters: tuple[Chapter, ...]
    headlines: tuple[StoryView, ...]
    """In the order that they happened."""
    decisions: tuple[DilemmaView, ...]


def season_story(session: Session, season: int) -> SeasonStory | None:
    world, archive = session.world, session.archive
    club = _club_in(session, season)
    fixtures = archive.fixtures(season) if club else []
    division = next((one.division for one in fixtures if one.division and club in one.clubs), None)
    if club is None or division is None:
        return None
    members = {one for fixture in fixtures if fixture.division == division for one in fixture.clubs}
    table = archive.standings(season, division) or league.tabulate(world.rules, season, division, members, fixtures)
    line = standing_view(world, next(one for one in table if one.club == club))
    finished, ours = (
        season < world.state.season or world.state.reviewed,
        [one for one in fixtures if club in one.clubs and one.played],
    )
    news = [
        one
        for one in archive.rows(Message, season=season, inbox=False)
        if isinstance(one.happening, Headline) and one.happening.club == club and one.happening.story != "farewell"
    ]
    chapters = [
        *_own_player(session, season),
        *_players(session, season, club),
        *_people(session, season, club),
        *_matches(session, club, ours),
        *(_ahead(world) if season == world.state.season and finished and world.is_ours(club) else ()),
    ]
    places = league.places_by_round(world.rules, division, members, fixtures, club)
    decisions = [one for one in archive.rows(Decision, season=season) if one.answer is not None]
    return SeasonStory(
        season,
        club,
        finished,
        _headline(session, line, finished, any(one.is_final and one.winner == club for one in ours)),
        _course(session, line, places, ours, finished),
        line,
        places,
        tuple(chapters),
        tuple(sorted(best_stories(session, news, _HEADLINES, of_a_kind=1), key=lambda story: story.id)),
        tuple(dilemma_view(session, one) for one in decisions),
    )


def _club_in(session: Session, season: int) -> int | None:
    """The one that he managed for the last of its matches, or else the one that he played for."""
    world = session.world
    if not 1 <= season <= world.state.season:
        return None
    for message in reversed(session.archive.rows(Message, season=season, kind=SeasonSummed.kind)):
        return cast(SeasonSummed, message.happening).club
    if season == world.state.season:
        return world.followed
    played_for = (one.club for one in session.archive.seasons_of(world.manager.player) if one.season == season)
    managed = (
        one.club for one in all_spells(session, manager=None) if one.from_season <= season <= (one.to_season or season)
    )
    return next(managed, None) or next(played_for, None)


def _headline(session: Session, line: StandingView, finished: bool, won_cup: bool) -> str:
    values = {"club": session.club(line.club).name, "place": ordinal(line.position), "division": line.division}
    if not line.played:
        return tr("{club} have it all before them", **values)
    if not finished:
        return tr("{club} are {place} in division {division} so far", **values)
    if line.position == 1:
        return (
            tr("{club} win division {division} and the cup", **values)
            if won_cup
            else tr("{club} are champions of division {division}", **values)
        )
    if won_cup:
        return tr("{club} win the cup, and finish {place}", **values)
    if line.next_division < line.division:
        return tr("{club} go up from division {division}", **values)
    if line.next_division > line.division:
        return tr("{club} go down from division {division}", **values)
    return tr("{club} finish {place} in division {division}", **values)


def _course(
    session: Session, line: StandingView, places: Sequence[tuple[int, int]], played: list[Fixture], finished: bool
) -> str:
    letters = [one.happening for one in session.archive.rows(Message, season=line.season, inbox=True, club=line.club)]
    target = next((one.objective for one in letters if isinstance(one, ObjectiveSet)), None)
    stances = {one.stance for one in letters if isinstance(one, BoardReviewed)}
    results = "".join(one.result_for(line.club) for one in played)
    wins, winless = (max(map(len, re.findall(run, results)), default=0) for run in ("W+", "[DL]+"))
    said = [tr("The board asked for the top {place}.", place=target) if target else ""]
    if settled := places[_EARLY_ROUNDS:]:
        best, worst = min(settled, key=itemgetter(1)), max(settled, key=itemgetter(1))
        rise = Phrase(
            "The club was {worst} after round {worst_round}, and had climbed to {best} by round {best_round}."
        )
        fall = Phrase(
            "The club was {best} after round {best_round}, and had slipped to {worst} by round {worst_round}."
        )
        values = {"best": ordinal(best[1]), "best_round": best[0], "worst": ordinal(worst[1]), "worst_round": worst[0]}
        said.append((rise if worst[0] < best[0] else fall)(**values) if worst[1] - best[1] >= _SWING else "")
    if finished and line.position == 1 and places:
        taken = next((number + 1 for number, place in reversed(places) if place > 1), 1)
        said.append(tr("You led the table from round {round} to the end.", round=taken) * (taken < places[-1][0]))
    if winless >= _LONG_RUN:
        said.append(
            plural("You once went {n} match without a win.", "You once went {n} matches without a win.", winless)
        )
    if wins >= _LONG_RUN:
        said.append(
            plural("At your best you won {n} match in a row.", "At your best you won {n} matches in a row.", wins)
        )
    if broken := sum(isinstance(one, Headline) and one.story == "promise-broken" for one in letters):
        said.append(plural("You broke {n} promise.", "You broke {n} promises.", broken))
    if met := sum(isinstance(one, UltimatumMet) for one in letters):
        said.append(plural("You survived {n} ultimatum.", "You survived {n} ultimatums.", met))
    elif Stance.WARNING in stances:
        said.append(tr("It was bad enough for the board to warn you."))
    if any(isinstance(one, UltimatumMissed) or (isinstance(one, SeasonJudged) and one.sacked) for one in letters):
        said.append(tr("In the end the board sacked you."))
    elif finished and target and target - line.position >= _FAR_BETTER:
        said.append(tr("In the end you did far better than the board had asked."))
    elif finished and target:
        said.append(
            tr("In the end you did what was asked.") if line.position <= target else tr("In the end you fell short.")
        )
    return sentences(*said)


def _own_player(session: Session, season: int) -> Iterator[Chapter]:
    """For a user who was a player only."""
    me = session.world.manager.player
    tallies = [one for one in session.archive.seasons_of(me) if one.season == season]
    managed = any(one.from_season <= season <= (one.to_season or season) for one in all_spells(session, manager=None))
    if tallies and not managed:
        games, goals, assists, marks = (
            sum(getattr(one, name) for one in tallies) for name in ("games", "goals", "assists", "marks")
        )
        text = plural(
            "You played {n} match, with a mean mark of {mark:.2f}. Goals: {goals}. Assists: {assists}.",
            "You played {n} matches, with a mean mark of {mark:.2f}. Goals: {goals}. Assists: {assists}.",
            games,
            mark=marks / games,
            goals=goals,
            assists=assists,
        )
        yield Chapter(tr("Your season"), text, (PlayerLink(me),))


def _players(session: Session, season: int, club: int) -> Iterator[Chapter]:
    tallies = [one for one in session.archive.tallies(season) if one.club == club and one.competition == LEAGUE]
    if not tallies:
        return
    most = max(one.games for one in tallies)
    best = max((one for one in tallies if 2 * one.games >= most), key=lambda one: one.mark)
    text = plural(
        "{player} had a mean mark of {mark:.2f} in {n} league match.",
        "{player} had a mean mark of {mark:.2f} in {n} league matches.",
        best.games,
        player=session.player(best.player).name,
        mark=best.mark,
    )
    yield Chapter(tr("Best player"), text, (PlayerLink(best.player),))
    scorer = max(tallies, key=lambda one: one.goals)
    text = plural(
        "{player} scored {n} league goal.",
        "{player} scored {n} league goals.",
        scorer.goals,
        player=session.player(scorer.player).name,
    )
    yield Chapter(tr("Top scorer"), text, (PlayerLink(scorer.player),))
    rises = []
    for tally in tallies:
        points = [one for one in session.archive.progress(tally.player) if one.season == season]
        if points and int(points[-1].overall) > int(points[0].overall):
            rises.append((points[-1].overall - points[0].overall, tally.player, points[0], points[-1]))
    if rises:
        _, player, first, last = max(rises)
        text = tr(
            "{player} had an overall of {first} after week {week}, and reached {last}.",
            player=session.player(player).name,
            first=int(first.overall),
            week=first.week,
            last=int(last.overall),
        )
        yield Chapter(tr("Who rose"), text, (PlayerLink(player),))


def _people(session: Session, season: int, club: int) -> Iterator[Chapter]:
    moments = [one.happening for one in session.archive.rows(Moment, season=season)]
    told = [one for one in moments if isinstance(one, Headline) and one.club == club]
    for title, kinds in ((tr("Who fell out"), _QUARRELS), (tr("Who came together"), _KINDNESSES)):
        cast = {(one.player, one.other): one for kind in reversed(kinds) for one in told if one.story == kind}
        if chosen := sorted(cast.values(), key=lambda one: kinds.index(one.story))[:_LINES]:
            yield _chapter(session, title, [structs.replace(one, wording=0) for one in chosen])
    if awards := [one for one in moments if isinstance(one, AwardWon) and one.club == club]:
        won = (
            tr("{award}: {player}.", award=one.award.label, player=session.player(one.player).name) for one in awards
        )
        yield Chapter(tr("Who was honoured"), sentences(*won), tuple(PlayerLink(one.player) for one in awards))
    if farewells := [one for one in told if one.story == "farewell"]:
        yield _chapter(session, tr("Who said goodbye"), farewells)
    moves = [
        one
        for one in moments
        if (isinstance(one, Signed) and one.club == club)
        or (isinstance(one, DealMade) and club in (one.proposer, one.receiver))
    ]
    if moves:
        dearest = sorted(moves, key=lambda one: -one.price if isinstance(one, Signed) else -inf)
        yield _chapter(session, tr("Who came and went"), dearest[:_LINES])


def _chapter(session: Session, title: str, happenings: Sequence[Happening]) -> Chapter:
    said = dict.fromkeys(as_news(one, session.archive.name_of).body for one in happenings)
    return Chapter(title, sentences(*said), tuple(dict.fromkeys(link for one in happenings for link in one.links())))


def _matches(session: Session, club: int, played: list[Fixture]) -> Iterator[Chapter]:
    def lead(match: Fixture) -> int:
        return (match.score[0] - match.score[1]) * (1 if match.home == club else -1)

    for title, sign in ((tr("The best day"), 1), (tr("The worst day"), -1)):
        match = max((one for one in played if not one.forfeit), key=lambda one: sign * lead(one), default=None)
        if match and sign * lead(match) > 0:
            text = tr("{match}, in week {week}.", match=session.archive.name_of(MatchLink(match.id)), week=match.week)
            yield Chapter(title, text, (ClubLink(match.opponent(club)), MatchLink(match.id)))
    if last := next((one for one in reversed(played) if one.winner and (one.is_final or one.winner != club)), None):
        other = last.opponent(club)
        values = {"rival": session.club(other).name, "round": round_name(last.round, last.preliminary)}
        text = (
            tr("You beat {rival} in the final.", **values)
            if last.winner == club
            else tr("{round}: you went out to {rival}.", **values)
        )
        yield Chapter(tr("The cup"), text, (ClubLink(other), MatchLink(last.id)))


def _ahead(world: World) -> Iterator[Chapter]:
    club = world.clubs[world.manager.club or 0]
    divisions, squad = targets.coming_divisions(world), world.squads[club.id]
    derbies = [
        other
        for other, _ in rivalries.of_club(world, club.id)
        if rivalries.is_derby(world, club.id, other) and divisions[other] == divisions[club.id]
    ]
    grudges = [
        world.spells[one].name
        for one in world.spells
        if has_grudge(world, one) and divisions[one] == divisions[club.id]
    ]
    leaving, youth = (
        offers.unrenewed(world, club),
        max(squad, key=lambda one: own_sight(world).peak(one)[0] - one.overall, default=None),
    )
    peak = int(own_sight(world).peak(youth)[0]) if youth else 0
    text = sentences(
        tr(
            "You will play in division {division}. As the squads stand, the board would want the top {place}.",
            division=divisions[club.id],
            place=targets.objective(world),
        ),
        tr("There will be derbies against {clubs}.", clubs=listed(world.clubs[one].name for one in derbies))
        if derbies
        else "",
        tr("You have a score to settle with {names}.", names=listed(grudges)) if grudges else "",
        tr("Your scouts think that {player} can reach {peak} or more.", player=youth.name, peak=peak)
        if youth and peak > youth.overall + 2
        else "",
        tr("Not yet renewed: {names}.", names=listed(one.name for one in leaving)) if leaving else "",
        tr("You have not heard the last of something that you decided.") if world.agendas[club.id].sequels else "",
    )
    links: list[Link] = [PlayerLink(one.id) for one in filter(None, [youth, *leaving])]
    yield Chapter(tr("Next season"), text, (*links, *map(ClubLink, derbies)))
