"""The clubs that want the user's player, and the form in which he asks one for better terms."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.life.contracts import Suitor
from shockball_desktop.app.queries.views import ContractView
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.text.formats import ordinal, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask, dialog
from shockball_desktop.ui.widgets.kit import (
    Part,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    label,
    linked,
    note,
    picture,
    row,
    spinner,
    titled,
)
from shockball_desktop.ui.words import anchor

_STEP, _RECENT_LETTERS = 10_000, 20


def suitor_line(game: Game, parent: QWidget, suitor: Suitor, *, narrow: bool = False) -> Part:
    """Where it is `narrow`, the buttons go underneath."""
    commands, offer = game.commands, suitor.contract

    def answer(accepted: bool) -> None:
        commands.answer_offer(offer.id, accepted) if offer else commands.answer_approach(suitor.club, accepted)
        _file_closed_offers(game)

    name = game.club(suitor.club).name
    buttons: list[Part] = [button(tr("Reject"), lambda: game.attempt(partial(answer, False)), "flat")]
    if offer:
        haggle = button(tr("Negotiate…"), lambda: TermsForm(game, parent, suitor, offer))
        buttons.append(disable_for(haggle, "" if suitor.patience else tr("They will not bargain again this season.")))
    done = tr("You have agreed terms with {club}.", club=name) if offer else tr("You have joined {club}.", club=name)
    accept = partial(game.attempt, partial(answer, True), done)
    leaving = tr("You move today, and start afresh with a new manager and new team-mates.")
    leaving = sentences(leaving, tr("Your own club will remember how you stood there.") if suitor.loan else "")
    confirm = partial(ask, parent, tr("Join {club}?", club=name), leaving, tr("Join them"), accept)
    buttons.append(button(tr("Accept"), accept if offer else confirm, "primary"))
    heading = tr("{club}, division {division}", club=anchor(name, ClubLink(suitor.club)), division=suitor.division)
    chance, colour = _chance_of_playing(suitor)
    about = column(
        row(linked(heading, game.go, "strong", wrap=False), marks.chip(chance, colour), None),
        note(_terms(game, suitor), ""),
        note(_outlook(game, suitor)),
        gap=0,
    )
    crest = picture(game.crest(suitor.club, 40))
    return column(row(crest, (about, 1)), row(*buttons, None)) if narrow else row(crest, (about, 1), *buttons)


def _file_closed_offers(game: Game) -> None:
    """He has answered them without opening their letters."""
    news = game.queries.news
    for letter in news.letters(inbox=True, count=_RECENT_LETTERS):
        if not letter.read and news.offer_has_closed(letter.id):
            game.commands.mark_read(letter.id)


def _chance_of_playing(suitor: Suitor) -> tuple[str, str]:
    if suitor.loan or (suitor.contract and suitor.contract.pledge):
        return tr("Place promised"), "good"
    if suitor.plays_him:
        return tr("You play here"), "accent"
    return (
        (tr("A place to fight for"), "accent")
        if suitor.choice <= suitor.places
        else (tr("You would be a reserve"), "warn")
    )


def _terms(game: Game, suitor: Suitor) -> str:
    if offer := suitor.contract:
        wording = (
            Phrase("{price} a season, of which you keep {kept}, for {seasons} from next season.")
            if offer.first_season > game.today.season
            else Phrase("{price} a season, of which you keep {kept}, for {seasons}.")
        )
        terms = wording(
            price=short_credits(offer.price), kept=short_credits(suitor.kept), seasons=words.seasons(offer.seasons)
        )
        return sentences(terms, tr("The promise is for the first.") if offer.pledge and offer.seasons > 1 else "")
    if suitor.loan:
        return tr("They would borrow you until the season ends.")
    fee = tr("They would pay your club {fee}. Your contract goes with you.", fee=short_credits(suitor.fee))
    rise = tr("They will raise it to {price} from next season.", price=short_credits(suitor.rise))
    return sentences(fee, rise if suitor.rise else "")


def _outlook(game: Game, suitor: Suitor) -> str:
    standing = (
        Phrase("Fully trained, you would be {choice} choice at {role}, where they play {places}.")
        if suitor.places
        else Phrase("Their usual formation has no place for a {role}.")
    )
    role = game.player(game.today.player).role.label
    return sentences(
        "" if suitor.plays_him else standing(choice=ordinal(suitor.choice), role=role, places=suitor.places),
        tr(
            "Their squad ranks {rank}, and their training ground is level {level}.",
            rank=ordinal(suitor.rank),
            level=suitor.training,
        ),
        plural("You have {n} day to answer.", "You have {n} days to answer.", suitor.days),
    )


class TermsForm(QWidget):
    def __init__(self, game: Game, parent: QWidget, suitor: Suitor, offer: ContractView) -> None:
        super().__init__()
        self._game, self._suitor, self._offer = game, suitor, offer
        self.rise = spinner(tr("Ask for more"), 0, 60, 5, lambda _: self._preview())
        self.rise.setSuffix("%")
        self.rise.setKeyboardTracking(True)
        lengths = [(one, words.seasons(one)) for one in range(1, game.queries.rules.contracts.most_seasons + 1)]
        self.seasons = Segments(lengths, lambda _: self._preview(), offer.seasons)
        self.promise = checkbox(tr("Ask to be promised a place"), False, lambda _: self._preview())
        self._said, self._asked, self._odds = note(kind=""), label(kind="lead", wrap=True), note(kind="")
        self.ask = button(tr("Put it to them"), self._ask, "primary")
        length = note(tr("A longer contract lets you be lent or sold. A shorter one lets you ask for more pay sooner."))
        fields = row(titled(tr("Ask for more"), self.rise), titled(tr("Length"), self.seasons), None, gap=16)
        self.setLayout(column(self._said, fields, length, self.promise, self._asked, self._odds, self.ask, gap=12))
        self.promise.setVisible(offer.pledge is None)
        self._said.setText(tr("They offer {price:,} a season.", price=offer.price))
        self._preview()
        self.setMinimumWidth(460)
        self._box = dialog(parent, tr("Talks with {club}", club=game.club(suitor.club).name), self)

    @property
    def _terms(self) -> tuple[int, int, int, bool]:
        price = self._offer.price + self._offer.price * self.rise.value() // 100 // _STEP * _STEP
        return self._offer.id, price, self.seasons.value, self.promise.isChecked()

    def _preview(self) -> None:
        preview = self._game.queries.suitors.preview_terms(*self._terms)
        self._asked.setText(tr("You ask for {price:,} a season.", price=self._terms[1]))
        risk = (
            tr("If they refuse, they will raise their offer a little, and you can ask once more.")
            if self._suitor.patience > 1
            else tr("If they refuse again, they will withdraw their offer.")
        )
        odds = tr(
            "Your agent puts your chance at {chance:.0%}. If they agree, you sign at once.", chance=preview.chance
        )
        self._odds.setText(preview.refusal or sentences(odds, risk if preview.chance < 1 else ""))
        disable_for(self.ask, preview.refusal)

    def _ask(self) -> None:
        game, club, agreed = self._game, self._suitor.club, list[bool]()
        if not game.attempt(lambda: agreed.append(game.commands.ask_for_terms(*self._terms)), beside=self._odds):
            return
        still = next((one for one in game.queries.suitors.all() if one.club == club), None)
        if still and still.contract:
            self._suitor, self._offer = still, still.contract
            self._said.setText(tr("They have refused. They now offer {price:,} a season.", price=still.contract.price))
            self._preview()
            return
        self._box.accept()
        game.attempt(partial(_file_closed_offers, game))
        wording = (
            Phrase("You have agreed terms with {club}.") if agreed[0] else Phrase("{club} have withdrawn their offer.")
        )
        game.said.emit(wording(club=game.club(club).name))
