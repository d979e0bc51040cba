"""A player's page."""

from functools import partial

from shockball_desktop.career.market import deals, offers
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.links import Link, PlayerLink
from shockball_desktop.domain.player import Player
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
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
    objection,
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
        player = game.career.player(self._id)
        self.banner.show_only(row((profile.header(game, player), 1), profile.figures(game, player)))
        skills = profile.skill_meters(player)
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

    def _contract_facts(self, player: Player) -> list[Part]:
        world = self.game.world
        facts: list[Part] = [
            fact(
                tr("{status}, to season {last}", status=contract.status.label, last=contract.last_season),
                tr("{price} a season", price=short_credits(contract.price)),
                tr(
                    "With {club}, from season {first}.",
                    club=world.clubs[contract.club].name,
                    first=contract.first_season,
                ),
            )
            for contract in world.player_contracts[player.id]
            if contract.status in HELD
        ]
        if (last := offers.last_playing_season(world, player)) <= world.state.season + 2:
            facts.append(fact(tr("Retires"), tr("after season {last}", last=last)))
        if player.born:
            born = anchor(world.planets[player.born].name, f"galaxy/{player.born}")
            facts.append(row(label(tr("Born on"), "muted"), None, linked(born, self.game.go, "strong", wrap=False)))
        return facts

    def _buttons(self, player: Player) -> list[Part]:
        game, world, club = self.game, self.game.world, self.game.club
        if club is None or player is world.me:
            return []
        if player.club == club.id:
            return [button(tr("Release"), lambda: self._release(player), icon="exit-run")]
        parts: list[Part] = [
            checkbox(
                tr("On my shortlist"),
                player.id in world.manager.shortlist,
                lambda on: game.attempt(lambda: game.commands.shortlist(player.id, on)),
            )
        ]
        if player.club:
            barred = objection(lambda: deals.check_window(world)) or objection(
                lambda: deals.movable_contract(world, player)
            )
            parts.append(
                disable_for(
                    button(tr("Propose a deal"), lambda: game.go(f"deal/{player.club}/{player.id}"), icon="handshake"),
                    barred,
                )
            )
        return parts

    def _release(self, player: Player) -> None:
        game, season = self.game, self.game.world.state.season
        held = [contract for contract in game.world.player_contracts[player.id] if contract.status in HELD]
        owed = sum(
            contract.price * max(0, contract.last_season - max(season, contract.first_season - 1)) for contract in held
        )
        wording = (
            "He becomes a free agent at once. Nothing is refunded, and you will still owe {owed:,} for later seasons."
            if owed
            else "He becomes a free agent at once. Nothing is refunded, and nothing more is owed."
        )
        consequence = tr(wording, owed=owed)
        ask(
            self,
            tr("Release {name}?", name=player.name),
            consequence,
            tr("Release"),
            lambda: game.attempt(lambda: game.commands.release(player.id)),
        )
