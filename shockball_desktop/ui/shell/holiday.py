"""Going on holiday, and the summary that follows it."""

from collections import Counter
from collections.abc import Callable
from html import escape

from PySide6.QtWidgets import QDialog, QHBoxLayout, QWidget

from shockball_desktop.app.holiday import Holiday, HolidaySummary, Until
from shockball_desktop.app.queries.people.dilemmas import DilemmaView
from shockball_desktop.app.queries.views import FixtureView
from shockball_desktop.app.vocabulary import Area, Concern
from shockball_desktop.domain.links import Link, MessageLink, Page, StoryLink
from shockball_desktop.text.formats import ordinal, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.life.season import season_figures
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.dilemma import effects_markup
from shockball_desktop.ui.people.managers import record_text
from shockball_desktop.ui.screens.competitions.season_review import verdict
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import Part, Picker, checkbox, column, linked, note, panel, scrolling, titled
from shockball_desktop.ui.words import anchor

_INTERRUPTIONS = {
    Concern.BOARD: Phrase("A warning or an ultimatum from the board"),
    Concern.BIG_MATCHES: Phrase("A derby, a late cup tie, or a match that could decide the season or my job"),
    Concern.DILEMMAS: Phrase("A dilemma. Otherwise my assistant answers it"),
    Concern.OFFERS: Phrase("An offer for a player, or a job offer"),
    Concern.GALAXY: Phrase("Trouble on my worlds, a wonder, the Council or the Core"),
    Concern.SQUAD: Phrase("Trouble in my squad or my staff, such as a complaint"),
}
_FOR_A_PLAYER = {
    Concern.BIG_MATCHES: Phrase("A derby, a late cup tie, or a match that could decide the season"),
    Concern.DILEMMAS: Phrase("A dilemma. Otherwise my agent answers it"),
}


def ask_about_holiday(game: Game, parent: QWidget, leave: Callable[[Holiday], object]) -> QDialog:
    """The choices are remembered for next time."""
    today, settings = game.today, game.settings
    ends: list[tuple[Until | int, str]] = [
        (Until.SEASON_END, tr("The next season") if today.close_season else tr("The end of the season"))
    ]
    if not today.close_season:
        ends.append((Until.FINAL, tr("The cup final")))
    ends += [(week, tr("Week {week}", week=week)) for week in range(today.week + 1, today.weeks + 1)]
    until = Picker(tr("Until"), ends, lambda _: None)
    boxes = {
        concern: checkbox(text(), concern in settings.interruptions, lambda _: None)
        for concern, text in (_FOR_A_PLAYER if today.as_player else _INTERRUPTIONS).items()
    }
    contracts = checkbox(tr("Let an assistant sign and renew players too"), False, lambda _: None)

    def go() -> None:
        wanted = [concern for concern, box in boxes.items() if box.isChecked()]
        # A player is not asked about all of them, and a manager's choices must outlast his holiday.
        unasked = [one for one in settings.interruptions if one not in boxes]
        settings.set("interruptions", [*unasked, *(concern.value for concern in wanted)])
        game.attempt(lambda: leave(Holiday(game.career, until.value, wanted, contracts=contracts.isChecked())))

    about = note(
        tr(
            "Your matches play themselves. Your free time is lost, unless you have chosen to repeat it every week. "
            "An offer always calls you back."
        )
        if today.as_player
        else tr("Your assistants train the squad and play the matches. You will get a summary when you are back."),
        "",
    )
    parts: list[Part] = [
        about,
        titled(tr("Until"), until),
        titled(tr("Call me back for"), column(*boxes.values(), gap=6)),
        contracts,
    ]
    box = dialog(parent, tr("Go on holiday"), *parts, confirm=(tr("Go"), go))
    contracts.setVisible(not today.as_player and Area.CONTRACTS not in game.queries.office.assistants().areas)
    return box


def show_summary(game: Game, parent: QWidget, summary: HolidaySummary) -> QDialog:
    def go(link: Link) -> None:
        box.accept()
        game.go(link)

    parts: list[Part] = (
        [note(tr("You were called back: {reason}", reason=summary.called_back), "warn")] if summary.called_back else []
    )
    parts += (
        [titled(tr("While you were away"), _figures(summary, managing=not game.today.as_player))]
        if summary.club
        else []
    )
    if game.today.as_player and not game.today.retired:
        heading = tr("Your season") if game.today.close_season else tr("Your season so far")
        parts.insert(len(parts) - bool(summary.club), titled(heading, season_figures(game)))
    waiting: dict[Link, str] = {MessageLink(one.id): one.title for one in summary.letters if not one.dilemma}
    told_of = [link for one in summary.letters if not one.dilemma for link in one.links]
    tasks = [
        anchor(one.text, one.link) for one in game.queries.home.to_do() if one.pressing and one.link not in told_of
    ]
    stories = {one.title: StoryLink(one.id) for one in summary.stories}
    lists = [
        (tr("Waiting for you"), [*(anchor(text, link) for link, text in waiting.items()), *tasks]),
        (tr("In the news"), [anchor(title, link, "text") for title, link in stories.items()]),
        (tr("Results"), [_result(game, one, summary.club) for one in summary.results]),
        (tr("Decided for you"), [_decided(one) for one in summary.decisions if one.chosen is not None]),
    ]
    if summary.results and game.today.close_season and (review := game.queries.home.season_review()):
        story = linked(anchor(tr("Read the story of your season"), Page.REVIEW), go)
        parts = [*verdict(review, managing=not game.today.as_player), story, *parts]
    details = column(*(titled(title, linked("<br>".join(lines), go)) for title, lines in lists if lines), None, gap=12)
    area = scrolling(panel(details))
    area.setMinimumSize(600, 300 if summary.results else 120)
    box = dialog(parent, plural("You were away for {n} day", "You were away for {n} days", summary.days), *parts, area)
    # Otherwise the first link would have the focus, and look like selected text.
    area.setFocus()
    return box


def _result(game: Game, match: FixtureView, club: int | None) -> str:
    """Markup."""
    link = game.result_link(match, {1: "good", 0: "text", -1: "bad"}[_outcome(match, club)])
    return link if match.division else f"{link} · {escape(words.occasion(match))}"


def _decided(dilemma: DilemmaView) -> str:
    said = tr(
        "“{title}”. The answer was “{answer}”.", title=dilemma.title, answer=dilemma.answers[dilemma.chosen or 0].text
    )
    return sentences(escape(said), effects_markup(dilemma.effects))


def _figures(summary: HolidaySummary, *, managing: bool) -> QHBoxLayout:
    def change(pair: tuple[int, int], shown: Callable[[int], str]) -> str:
        return " → ".join(filter(None, map(shown, pair))) or "–"

    results = Counter(_outcome(one, summary.club) for one in summary.results)
    return profile.figure_row(
        [
            (tr("Record"), record_text(results[1], results[0], results[-1]), tr("Matches won, drawn and lost.")),
            (tr("Place"), change(summary.position, lambda place: ordinal(place) if place else ""), ""),
            (tr("The board"), change(summary.confidence, str), ""),
            (tr("Cash"), change(summary.cash, short_credits), ""),
        ][: None if managing else 2]
    )


def _outcome(match: FixtureView, club: int | None) -> int:
    """1 for a win, 0 for a draw and -1 for a defeat."""
    return max(-1, min(1, (match.score[0] - match.score[1]) * (1 if match.home == club else -1)))
