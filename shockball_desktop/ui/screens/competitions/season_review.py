"""How the season went, for Home in the close season."""

from shockball_desktop.app.queries.home import SeasonReview
from shockball_desktop.domain.links import Page, PlayerLink
from shockball_desktop.text.formats import ordinal, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, button, column, label, linked, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.words import anchor


def celebration(review: SeasonReview) -> list[Part]:
    """Nothing, if the club has won nothing."""
    feats = [
        (review.beat_core, tr("Conquerors of the Core")),
        (review.won_league, tr("Champions")),
        (review.won_cup, tr("Cup winners")),
        (review.promoted, tr("Promoted")),
    ]
    if not (done := [name for happened, name in feats if happened]):
        return []
    trophy = Showcase(symbol("trophy", "warn"), "warn")
    trophy.setFixedSize(128, 104)
    return [row(trophy, (label(" · ".join(done), "title", wrap=True), 1), gap=16)]


def season_review(game: Game, review: SeasonReview) -> list[Part]:
    line = review.standing
    figures = [
        (tr("Finish"), ordinal(line.position), tr("In division {number}.", number=line.division)),
        (tr("Record"), f"{line.won}–{line.drawn}–{line.lost}", tr("League matches won, drawn and lost.")),
        (
            tr("Next division"),
            str(line.next_division),
            tr("Where the club plays next season."),
        ),
    ]
    if review.contracts_due is not None:
        due = short_credits(review.contracts_due)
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
    if best := review.top_scorer:
        lines.append(tr("Top scorer: {name}, with {goals}.", name=_named(game, best.player), goals=best.goals))
    lines += [
        tr("Award for {name}: {award}.", name=_named(game, one.player), award=one.name.label) for one in review.awards
    ]
    story = button(tr("Read the season's review"), lambda: game.go(Page.REVIEW), "flat", "book-open-variant")
    return [*parts, row((linked(" ".join(lines), game.go, "muted"), 1), story)]


def _named(game: Game, player: int) -> str:
    return anchor(game.queries.player(player).name, PlayerLink(player))
