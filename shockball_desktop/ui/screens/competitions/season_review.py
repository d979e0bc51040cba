"""How the season went, for Home in the close season."""

from shockball_desktop.app.queries.home import SeasonReview
from shockball_desktop.domain.links import Page, PlayerLink
from shockball_desktop.text.formats import listed, ordinal, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, button, column, label, linked, note, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.words import anchor


def verdict(review: SeasonReview, *, managing: bool) -> list[Part]:
    """What the club has won, or that it has gone down. Nothing, if neither."""
    line = review.standing
    feats = [
        (review.beat_core, tr("Conquerors of the Core")),
        (review.won_league, tr("Champions")),
        (review.won_cup, tr("Cup winners")),
        (review.promoted, tr("Promoted")),
        (review.relegated, tr("Relegated")),
    ]
    if not (done := [name for happened, name in feats if happened]):
        return []
    up = Phrase("You go up to division {division}, where the crowds are larger and so are the wages.")
    down = Phrase("You go down to division {division}. Income falls, and the contracts must still be paid.")
    if not managing:
        up, down = (
            Phrase("Your club goes up to division {division}."),
            Phrase("Your club goes down to division {division}."),
        )
    moves = [note((up if review.promoted else down)(division=line.next_division), "")] * (
        review.promoted or review.relegated
    )
    icon, colour = ("trending-down", "bad") if review.relegated and len(done) == 1 else ("trophy", "warn")
    emblem = Showcase(symbol(icon, colour), colour)
    emblem.setFixedSize(128, 104)
    return [row(emblem, (column(None, label(" · ".join(done), "title", wrap=True), *moves, None, gap=2), 1), gap=16)]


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
                tr("Next season's pay"),
                due,
                tr("For the contracts that you have signed so far. It is paid when the season starts."),
            )
        )
        left = short_credits(game.queries.office.budget().potential - review.contracts_due)
        figures.append((tr("Left over"), left, tr("Your cash today, less next season's pay.")))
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
        tr(
            "Awards for {name}: {awards}.",
            name=_named(game, player),
            awards=listed(one.name.label for one in review.awards if one.player == player),
        )
        for player in dict.fromkeys(one.player for one in review.awards)
    ]
    story = button(tr("Read the season's review"), lambda: game.go(Page.REVIEW), "flat", "book-open-variant")
    return [*parts, row((linked(" ".join(lines), game.go, "muted"), 1), story)]


def _named(game: Game, player: int) -> str:
    return anchor(game.queries.player(player).name, PlayerLink(player))
