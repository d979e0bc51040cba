"""What the opening card says: the stakes, the last meeting, and a player to watch."""

from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.analysis.result import is_second_leg
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Bio, Story
from shockball_desktop.text.formats import ordinal
from shockball_desktop.text.translate import plural, tr

_RUN_IN, _LONG_RUN, _CLEAR_FAVOURITE = 6, 3, 0.12


def stakes(timeline: Timeline, story: Story) -> str:
    """One or two sentences on why it matters."""
    record = timeline.record
    reasons = [
        story.stakes or _occasion(record, story),
        tr("It is a derby.") if story.derby else "",
        _table(record, story),
        _run(record, story),
    ]
    return " ".join([*filter(None, reasons), _on_paper(timeline)][:2])


def _occasion(record: Record, story: Story) -> str:
    brought = record.occasion.first_leg
    if story.venue.core:
        return tr("The champions face the machines at the centre of the galaxy.")
    if story.venue.dark:
        return tr("The champions must beat these guardians to go on toward the Core.")
    if story.venue.machines:
        return tr("The Core has sent its envoys, who copy whoever they play.")
    if story.venue.final:
        return tr("The winners lift the cup.")
    if is_second_leg(record, story) and brought[HOME] == brought[AWAY]:
        return tr("The first leg ended {goals}–{goals}, so the winners go through.", goals=brought[HOME])
    if is_second_leg(record, story):
        leaders = record.sheets[brought[AWAY] > brought[HOME]].name
        return tr("{team} lead {won}–{lost} from the first leg.", team=leaders, won=max(brought), lost=min(brought))
    if story.leg == 1:
        return tr("This is the first of two legs, so every goal counts.")
    return tr("The losers are out of the cup.") if record.occasion.cup else ""


def _table(record: Record, story: Story) -> str:
    """It goes by the table as it stands, and not by the round's other matches, whose results it must not give away."""
    table, places = story.table, [side.place for side in story.sides]
    if table is None:
        return ""
    if not all(places):
        return tr("The league begins today.")
    (upper, high), (lower, low) = sorted(zip(record.sheets, story.sides, strict=True), key=lambda one: one[1].place)
    names, gap = {"upper": upper.name, "lower": lower.name}, high.points - low.points
    if (high.place, low.place) == (1, 2):
        return tr("The top two meet.")
    if table.rounds_left < _RUN_IN:
        left = table.rounds_left + 1
        if high.place == 1:
            return plural(
                "{upper} are top, with {n} round to play.", "{upper} are top, with {n} rounds to play.", left, **names
            )
        if table.zone(low.place) < 0:
            return plural(
                "{lower} are in a relegation place, with {n} round to play.",
                "{lower} are in a relegation place, with {n} rounds to play.",
                left,
                **names,
            )
        if table.zone(high.place) > 0:
            return plural(
                "{upper} are in a promotion place, with {n} round to play.",
                "{upper} are in a promotion place, with {n} rounds to play.",
                left,
                **names,
            )
    if not gap:
        return tr("{upper} and {lower} are level on points.", **names)
    return plural(
        "{lower} are {n} point behind {upper}, who are {place}.",
        "{lower} are {n} points behind {upper}, who are {place}.",
        gap,
        place=ordinal(high.place),
        **names,
    )


def _run(record: Record, story: Story) -> str:
    side = max((HOME, AWAY), key=lambda side: abs(story.sides[side].run))
    run, team = story.sides[side].run, record.sheets[side].name
    if run >= _LONG_RUN:
        return plural("{team} have won {n} in a row.", "{team} have won {n} in a row.", run, team=team)
    return (
        plural("{team} have lost {n} in a row.", "{team} have lost {n} in a row.", -run, team=team)
        if run <= -_LONG_RUN
        else ""
    )


def _on_paper(timeline: Timeline) -> str:
    home, _, away = timeline.frames[0].chances
    if abs(home - away) < _CLEAR_FAVOURITE:
        return tr("There is little between them.")
    return tr("{team} are the favourites.", team=timeline.record.sheets[away > home].name)


def last_meeting(record: Record, story: Story) -> str:
    if story.last_meeting is None:
        return tr("They have not met since your career began.") if story.turn is not None else ""
    home, away = story.last_meeting
    if home == away:
        return tr("They drew {goals}–{goals} when they last met.", goals=home)
    winners = record.sheets[away > home].name
    return tr("{team} won {won}–{lost} when they last met.", team=winners, won=max(home, away), lost=min(home, away))


def season_of(bio: Bio) -> str:
    if bio.assists > bio.goals:
        return plural("{n} assist in {games}", "{n} assists in {games}", bio.assists, games=_matches(bio))
    return plural("{n} goal in {games}", "{n} goals in {games}", bio.goals, games=_matches(bio))


def _matches(bio: Bio) -> str:
    return plural("{n} match", "{n} matches", bio.games)


def one_to_watch(record: Record, story: Story, side: int) -> tuple[int, str]:
    """His roster number, and why."""
    bios = [story.bio(listed.id) for listed in record.sheets[side].roster[:STACKED]]
    bio = max(bios, key=lambda one: (2 * one.goals + one.assists, one.overall))
    if bio.goals or bio.assists:
        return bios.index(bio), season_of(bio)
    return bios.index(bio), tr("The side's best player") if bio.overall else ""
