"""A player's page."""

from functools import partial

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.links import DealLink, Link, PlanetLink, PlayerLink
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.market.offer import OfferForm
from shockball_desktop.ui.widgets import profile
from shockball_desktop.ui.widgets.career_card import CareerCard
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    checkbox,
    column,
    disable_for,
    fact,
    label,
    linked,
    note,
    refill,
    row,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor


class PlayerScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._id = 0
        self.banner, self.attributes, self.career = Card(""), Card(tr("Attributes")), CareerCard(game)
        self.offer = OfferForm(game)
        self._terms, self._actions, self._face = column(gap=4), column(), Showcase()
        contract = Card(tr("Contract"), self._terms, self.offer, (self._face, 1), self._actions, width=336)
        self.arrange(
            "", self.banner, (row((column(self.attributes, (self.career, 1), gap=12), 1), contract, gap=12), 1)
        )

    def open(self, link: Link) -> None:
        if isinstance(link, PlayerLink):
            self._id = link.id

    def refresh(self) -> None:
        game = self.game
        player = game.queries.player(self._id)
        self.banner.show_only(row((profile.header(game, player), 1), profile.figures(player)))
        skills = profile.skill_meters(game, player)
        self.attributes.show_only(
            row(column(*skills[:3]), column(*skills[3:]), column(*profile.condition_meters(player)), gap=24)
        )
        self.career.show_player(player)
        self._face.show_picture(partial(game.portrait, player), game.glow(player.club))
        self.offer.setVisible(not player.retired)
        games, goals = plural("{n} match", "{n} matches", player.games), plural("{n} goal", "{n} goals", player.goals)
        record = fact(tr("Career"), f"{games}, {goals}")
        if player.retired:
            refill(self._terms, record, note(tr("He has retired.")))
            refill(self._actions)
        else:
            self.offer.show_player(player)
            refill(self._terms, record, *self._contract_facts(player))
            refill(self._actions, *self._buttons(player))

    def _contract_facts(self, player: PlayerView) -> list[Part]:
        queries = self.game.queries
        terms = queries.players.terms(player.id)
        facts: list[Part] = [
            fact(
                tr("{status}, to season {last}", status=contract.status.label, last=contract.last_season),
                tr("{price} a season", price=short_credits(contract.price)),
                tr(
                    "With {club}, from season {first}.",
                    club=queries.club(contract.club).name,
                    first=contract.first_season,
                ),
            )
            for contract in terms.contracts
        ]
        if last := terms.retires_after:
            facts.append(fact(tr("Retires"), tr("after season {last}", last=last)))
        if terms.born_on:
            born = anchor(queries.planet(terms.born_on).name, PlanetLink(terms.born_on))
            facts.append(row(label(tr("Born on"), "muted"), None, linked(born, self.game.go, "strong", wrap=False)))
        return facts

    def _buttons(self, player: PlayerView) -> list[Part]:
        game, today = self.game, self.game.today
        if today.club is None or player.id == today.player:
            return []
        if player.club == today.club:
            return [button(tr("Release"), lambda: self._release(player), icon="exit-run")]
        parts: list[Part] = [
            checkbox(
                tr("On my shortlist"),
                game.queries.market.is_shortlisted(player.id),
                lambda on: game.attempt(lambda: game.commands.shortlist(player.id, on)),
            )
        ]
        if player.club:
            deal = button(tr("Propose a deal"), partial(game.go, DealLink(player.club, player.id)), icon="handshake")
            parts.append(disable_for(deal, game.queries.deals.refusal(player.id)))
        return parts

    def _release(self, player: PlayerView) -> None:
        game = self.game
        owed = game.queries.players.terms(player.id).owed_if_released
        consequence = words.sentences(
            tr("He becomes a free agent at once."),
            tr("Nothing is refunded, and you will still owe {owed:,} for later seasons.", owed=owed)
            if owed
            else tr("Nothing is refunded, and nothing more is owed."),
        )
        ask(
            self,
            tr("Release {name}?", name=player.name),
            consequence,
            tr("Release"),
            lambda: game.attempt(lambda: game.commands.release(player.id)),
        )
