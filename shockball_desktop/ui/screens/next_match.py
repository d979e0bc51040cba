"""Home's card of the next match, or of the season once its matches are over."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QVBoxLayout

from shockball_desktop.app.queries.home import MatchSide, NextMatch
from shockball_desktop.app.queries.views import FixtureView, Today
from shockball_desktop.domain.links import ClubLink, Page
from shockball_desktop.text.formats import listed, ordinal, sentences
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.competitions.season_review import season_review, verdict
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import (
    CENTRE,
    Card,
    Part,
    button,
    column,
    label,
    linked,
    note,
    picture,
    refill,
    row,
)
from shockball_desktop.ui.words import anchor, as_tip

_PAUSE_MILLISECONDS = 300


class NextMatchCard(Card):
    """Most days change little of it, and making it all again would take longer than the day did."""

    def __init__(self, game: Game) -> None:
        super().__init__(tr("Next match"))
        self._game = game
        self._when, self._odds = label(), column()
        self._laid_out: object = None
        self._chances: object = None
        self._day = 0
        self._pause = QTimer(self, interval=_PAUSE_MILLISECONDS, singleShot=True)
        self._pause.timeout.connect(self._show_odds)

    def refresh(self, last: FixtureView | None) -> None:
        """`last` is the user's latest match."""
        today, coming = self._game.today, self._game.queries.home.next_match(with_odds=False)
        self._pause.stop()
        if coming is None:
            self._laid_out = None
            self._show_idle(today, last)
            return
        shown = (
            coming.fixture,
            coming.home,
            coming.away,
            coming.stakes,
            last,
            today.shows_sids,
            today.followed,
            today.club,
        )
        if shown != self._laid_out:
            self._laid_out, self._chances = shown, None
            self._lay_out(coming, last)
        if not today.match_begun or today.challenging:
            self._when.setText(words.days_ahead(coming.fixture.day - today.day))
        elif today.match_tick:
            self._when.setText(
                tr("Minute {minute}", minute=min(today.match_tick, 2 * self._game.queries.rules.match.half))
            )
        else:
            self._when.setText(tr("Under way"))
        # A day's training hardly moves the odds, so they wait until the user stops advancing.
        self._pause.start() if self._chances and today.day != self._day else self._show_odds()
        self._day = today.day

    def hideEvent(self, _: QHideEvent) -> None:
        self._pause.stop()

    def _show_odds(self) -> None:
        today, coming = self._game.today, self._game.queries.home.next_match()
        if coming and (chances := [round(chance, 2) for chance in coming.chances]) != self._chances:
            self._chances = chances
            refill(self._odds, _odds(coming, at_home=coming.fixture.home == today.followed))

    def _show_idle(self, today: Today, last: FixtureView | None) -> None:
        game = self._game
        review = game.queries.home.season_review()
        if review is None:
            self.retitle(tr("Next match"))
            self.show_only(note(self._unsigned(), "lead"))
            return
        idle = plural(
            "No more matches this season. The next season starts in {n} day.",
            "No more matches this season. The next season starts in {n} days.",
            today.days_left,
        )
        feats = verdict(review, managing=True)
        self.retitle(tr("Season {season}", season=today.season) if feats or today.close_season else tr("Next match"))
        self.show_only(
            *feats,
            note(tr("Your match is waiting.") if today.challenging else idle, "lead"),
            *(season_review(game, review) if today.close_season else self._last_result(last)),
        )

    def _unsigned(self) -> str:
        if contract := self._game.queries.me.contract():
            club = self._game.club_name(contract.club)
            return tr("You join {club} when the league has approved the contract.", club=club)
        return tr("Sign for a club, and its matches will show here.")

    def _lay_out(self, coming: NextMatch, last: FixtureView | None) -> None:
        fixture = coming.fixture
        self._when, self._odds = label(kind="title", centred=True), column()
        self.retitle(tr("Next match · {occasion}", occasion=words.occasion(fixture)))
        ground = tr("Neutral ground") if fixture.is_final else coming.home.club.stadium
        lines = [words.date(fixture.week, fixture.day), ground]
        if brought := coming.first_leg:
            lines.append(tr("{home}–{away} from the first leg", home=brought[0], away=brought[1]))
        middle = column(None, self._when, *(label(one, "muted", centred=True, wrap=True) for one in lines), None, gap=2)
        unequal = coming.home.club.division != coming.away.club.division
        home, away = (self._side(side, by_division=unequal) for side in (coming.home, coming.away))
        sides = row((home, 1), (middle, 1), (away, 1))
        plan = button(tr("Read the report and plan"), lambda: self._game.go(Page.PLAN), "flat", "clipboard-text")
        self.show_only(
            sides,
            self._odds,
            *([note(sentences(*coming.stakes[:2]), "warn")] if coming.stakes else []),
            row((column(*self._last_result(last)), 1), *([plan] if self._game.today.club else [])),
        )

    def _side(self, side: MatchSide, *, by_division: bool) -> QVBoxLayout:
        game, club = self._game, side.club
        name = linked(anchor(game.club_name(club.id), ClubLink(club.id), "text"), game.go, "lead")
        name.setAlignment(CENTRE)
        division = tr("Division {number}", number=club.division)
        standing = ordinal(side.position) if side.position and not by_division else division
        if side.rigs is None:
            shape = tr("usually {shape}", shape=side.formation.label)
            tip = tr("An agent who spies learns its formation and rigs.")
        else:
            shape, tip = side.formation.label, tr("Its rigs: {rigs}.", rigs=listed(dict.fromkeys(side.rigs)))
        details = label(f"{standing} · {shape}", "muted", tip, centred=True, wrap=True)
        adds = tr("Its worlds add {points:.1f} overall to each player.", points=side.taught)
        taught = [label(tr("{points:+.1f} from worlds", points=side.taught), "muted", adds)] if side.taught else []
        name.setToolTip(
            as_tip(tr("Managed by {name}", name=side.manager) if side.manager else tr("It has no manager."))
        )
        form = row(None, marks.form_guide(club.form), *taught, None)
        return column(picture(game.crest(club.id, 56)), name, details, form, gap=4)

    def _last_result(self, last: FixtureView | None) -> list[Part]:
        if last is None:
            return []
        result = tr("Last match: {result}", result=self._game.result_link(last))
        return [linked(result, self._game.go, "muted")]


def _odds(coming: NextMatch, *, at_home: bool) -> marks.Drawing:
    home, draw, away = words.adding_up(coming.chances)
    if coming.fixture.leg == 2:
        sides = [("good", Phrase("You go through {chance}")), ("bad", Phrase("They go through {chance}"))]
    else:
        sides = [("good", Phrase("You win {chance}")), ("bad", Phrase("They win {chance}"))]
    (left, first), (right, second) = sides if at_home else reversed(sides)
    return marks.shares(
        [
            (home, left, first(chance=words.chance(home))),
            (draw, "muted", tr("Draw {chance}", chance=words.chance(draw)) if draw else ""),
            (away, right, second(chance=words.chance(away))),
        ],
        tr("The chance of each result at kickoff, with the lineups that are likely on the day."),
    )
