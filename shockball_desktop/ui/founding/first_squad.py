"""Home's card for a new club: its four stacks as a checklist, with an offer advised for each empty place."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.app.queries.club.founding import PickView, SquadAdvice
from shockball_desktop.app.vocabulary import Signing
from shockball_desktop.domain.links import PlayerLink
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

    def show_advice(self, advice: SquadAdvice) -> None:
        game, grid = self._game, QGridLayout()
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
            "You have {available} left. Every offer is for one season, and in all they can take {most} more at most.",
            available=short_credits(advice.available),
            most=short_credits(advice.at_most),
        )
        how = (
            tr("If another club bids, yours is raised for you, up to the sum shown.")
            if advised
            else tr("Advance the days. Players answer in two or three.")
        )
        follow = button(
            plural("Make the offer", "Make these {n} offers", len(advised)),
            lambda: game.attempt(game.commands.follow_advice),
            "primary",
        )
        self.show_only(
            grid, row((note(sentences(budget if advice.at_most else "", how)), 1), *([follow] if advised else []))
        )

    def _tile(self, pick: PickView, *, reserve: bool) -> QWidget:
        game = self._game
        if pick.player is None:
            return panel(column(note(tr("Nobody whom you can afford is free.")), margin=8), "inset")
        player = game.player(pick.player)
        prices = {"price": short_credits(pick.price), "ceiling": short_credits(pick.ceiling)}
        name = linked(anchor(surname(player.name), PlayerLink(player.id), "text"), game.go, "strong")
        wording = Phrase("Reserve · overall {overall}") if reserve else Phrase("Age {age} · overall {overall}")
        who = column(
            row(picture(game.player_face(player, 32)), (name, 1), gap=6),
            note(wording(age=player.age, overall=int(player.overall))),
            gap=2,
        )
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
            state = button(
                tr("Offer {price}", **prices),
                lambda: game.attempt(partial(game.commands.follow_advice, player.id)),
                tip=tip,
            )
        if pick.step in (Signing.ADVISED, Signing.OFFERED):
            who.addWidget(note(tr("Up to {ceiling} if outbid", **prices)))
        return panel(column(who, None, state, gap=4, margin=8), "inset")
