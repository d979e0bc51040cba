"""Home's card for a new club: its four stacks as a checklist, with an offer advised for each empty place."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.app.queries.club.founding import PickView, SquadAdvice
from shockball_desktop.app.vocabulary import Signing
from shockball_desktop.domain.links import Page, PlayerLink
from shockball_desktop.domain.names import surname
from shockball_desktop.domain.tactics import SLOTS, STACKED
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, label, linked, note, panel, picture, row
from shockball_desktop.ui.words import anchor


class FirstSquadCard(Card):
    def __init__(self, game: Game) -> None:
        super().__init__(tr("Your first squad"))
        self._game = game
        self.passed_over: list[int] = []
        """The advised players whom the user has turned down."""

    def show_advice(self, advice: SquadAdvice) -> None:
        grid = QGridLayout()
        for slot, pick in enumerate(advice.picks[:SLOTS]):
            grid.addWidget(label(tr("{role} stack", role=pick.role.label), "heading"), 0, slot)
            grid.setColumnStretch(slot, 1)
        for place, pick in enumerate(advice.picks):
            if place < STACKED or pick.player:
                grid.addWidget(self._tile(pick, reserve=place >= STACKED), 1 + place // SLOTS, place % SLOTS)
        signed = sum(one.step in (Signing.SIGNED, Signing.AGREED) for one in advice.picks[:STACKED])
        advised = [one for one in advice.picks if one.step is Signing.ADVISED]
        self.retitle(tr("Your first squad: {signed} of {all}", signed=signed, all=STACKED))
        budget = tr(
            "You have {available} to spend. New offers and raises can take {most} at most. Each is for one season.",
            available=short_credits(advice.available),
            most=short_credits(advice.at_most),
        )
        held = advice.available - self._game.queries.office.budget().available
        freed = tr(
            "The top bar shows {sum} less, which beaten offers hold until you make new ones.",
            sum=short_credits(held),
        )
        budget = sentences(budget, freed if held > 0 else "")
        how = "" if advised else tr("Advance the days. Players answer in two or three.")
        follow = button(
            plural("Make the offer", "Make these {n} offers", len(advised)),
            partial(self._follow, None),
            "primary",
        )
        others = tr(
            "These have no club. You can also buy players who are {for_sale}, whose season is already paid.",
            for_sale=anchor(tr("for sale"), Page.TRANSFER_LIST),
        )
        said = column(note(sentences(budget if advice.at_most else "", how)), gap=2)
        if advised:
            said.addWidget(linked(others, self._game.go, "muted"))
        self.show_only(grid, row((said, 1), *([follow] if advised else [])))

    def _follow(self, player: int | None) -> None:
        self._game.attempt(partial(self._game.commands.follow_advice, player, self.passed_over))

    def _pass_over(self, player: int) -> None:
        self.passed_over.append(player)
        picks = advice.picks if (advice := self._game.queries.founding.advice(self.passed_over)) else ()
        if not picks or any(one.step is Signing.EMPTY for one in picks[:STACKED]):
            self.passed_over.clear()
            self._game.said.emit(tr("There is nobody else whom you can afford, so the suggestions start again."))
        self._game.changed.emit()

    def _tile(self, pick: PickView, *, reserve: bool) -> QWidget:
        game = self._game
        if pick.player is None:
            return panel(column(note(tr("Nobody whom you can afford is free.")), margin=8), "inset")
        player = game.player(pick.player)
        prices = {"price": short_credits(pick.price), "ceiling": short_credits(pick.ceiling)}
        called = tr("You") if player.id == game.today.player else surname(player.name)
        name = linked(anchor(called, PlayerLink(player.id), "text"), game.go, "strong")
        wording = Phrase("Reserve · overall {overall}") if reserve else Phrase("Age {age} · overall {overall}")
        who = column(
            row(picture(game.player_face(player, 32)), (name, 1), gap=6),
            note(wording(age=player.age, overall=int(player.overall))),
            gap=2,
        )
        facts = [tr("Peak about {peak}", peak=player.likely_peak) if player.likely_peak > player.overall + 2 else ""]
        facts += [one.name for one in game.queries.characters.of(player.id).traits]
        if said := " · ".join(filter(None, facts)):
            who.addWidget(note(said))
        if game.queries.players.terms(player.id).retires_after == game.today.season:
            who.addWidget(note(tr("Retires after this season"), "warn"))
        if player.role is not pick.role:
            who.addWidget(note(tr("A {role}, out of his role", role=player.role.label), "warn"))
        state: Part = note(
            *{
                Signing.SIGNED: (tr("✓ Signed"), "good"),
                Signing.AGREED: (tr("✓ Joins tomorrow"), "good"),
            }.get(pick.step, (tr("You lead at {price}", **prices), "warn"))
        )
        if pick.step is Signing.ADVISED:
            tip = tr("Offer {price}, with a ceiling of {ceiling}.", **prices)
            offer = button(
                tr("Offer {price}", **prices),
                partial(self._follow, player.id),
                tip=tip,
            )
            other = button("", partial(self._pass_over, player.id), "flat", "refresh", tr("Suggest someone else"))
            state = row((offer, 1), other, gap=2)
        if pick.step in (Signing.ADVISED, Signing.OFFERED):
            who.addWidget(note(tr("Up to {ceiling} if outbid", **prices)))
        return panel(column(who, None, state, gap=4, margin=8), "inset")
