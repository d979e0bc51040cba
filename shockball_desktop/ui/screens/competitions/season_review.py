"""How the season went, for Home in the close season."""

from shockball_desktop.app.queries import seasons
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import ordinal, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, column, label, linked, row
from shockball_desktop.ui.words import anchor


def season_review(game: Game) -> list[Part]:
    world, club = game.world, game.world.clubs[game.world.followed or 0]
    season = world.state.season
    line = next(line for line in league.table(world, club.division) if line.club == club.id)
    scorers = [
        one for one in seasons.league_tallies(game.career, season, club.division) if one.club == club.id and one.goals
    ]
    figures = [
        (tr("Finish"), ordinal(line.position), tr("In division {number}.", number=club.division)),
        (tr("Record"), f"{line.won}–{line.drawn}–{line.lost}", tr("League matches won, drawn and lost.")),
        (
            tr("Next division"),
            str(league.division_after(RULES, world.state, line)),
            tr("Where the club plays next season."),
        ),
    ]
    if game.club:
        due = short_credits(money.committed(world, club, season + 1))
        figures.append(
            (
                tr("Contracts due"),
                due,
                tr("Next season's. They are not paid until it starts."),
            )
        )
    parts: list[Part] = [
        row(
            *(
                (column(label(name, "heading", tip), label(value, "figure", tip), gap=0), 1)
                for name, value, tip in figures
            )
        )
    ]
    lines = []
    if best := max(scorers, key=lambda one: one.goals, default=None):
        lines.append(tr("Top scorer: {name}, with {goals}.", name=_named(game, best.player), goals=best.goals))
    for award in game.career.archive.awards():
        if (award.season, award.club) == (season, club.id):
            lines.append(
                tr("Award for {name}: {award}.", name=_named(game, award.player), award=award.name.label.lower())
            )
    return [*parts, linked(" ".join(lines), game.go, "muted")]


def _named(game: Game, player: int) -> str:
    return anchor(game.career.player(player).name, f"player/{player}")
