"""A player's page."""

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.links import ClubLink, Link, PlanetLink, PlayerLink
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.actions import action_buttons
from shockball_desktop.ui.people.career_card import CareerCard
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.market.offer import OfferForm
from shockball_desktop.ui.screens.market.side_card import deal_facts
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    column,
    fact,
    label,
    linked,
    note,
    panel,
    refill,
    row,
    scrolling,
)
from shockball_desktop.ui.words import anchor


class PlayerScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._id = 0
        self.banner, self.attributes, self.career = Card(""), Card(tr("Attributes")), CareerCard(game)
        self.offer = OfferForm(game)
        self._terms, self._actions = column(gap=4), row()
        content = column(self._terms, self.offer, None)
        content.setContentsMargins(0, 0, 4, 0)
        contract = Card(tr("Contract"), (scrolling(panel(content)), 1), width=356)
        self.arrange(
            "",
            self.banner,
            self._actions,
            (row((column(self.attributes, (self.career, 1), gap=12), 1), contract, gap=12), 1),
        )

    def open(self, link: Link) -> None:
        if isinstance(link, PlayerLink):
            self._id = link.id

    def refresh(self) -> None:
        game = self.game
        player = game.queries.player(self._id)
        # His own choices take a player far beyond what a scout would expect of him.
        is_own = game.today.as_player and player.id == game.today.player
        self.banner.show_only(row((profile.header(game, player), 1), profile.figures(player, peak=not is_own)))
        skills = profile.skill_meters(game, player)
        self.attributes.show_only(
            row(column(*skills[:3]), column(*skills[3:]), column(*profile.condition_meters(player)), gap=24)
        )
        self.career.show_player(player)
        self.offer.setVisible(not player.retired)
        games, goals = (
            plural("{n} match", "{n} matches", player.games + player.past_games),
            plural("{n} goal", "{n} goals", player.goals + player.past_goals),
        )
        record = fact(tr("Career"), f"{games}, {goals}")
        if player.retired:
            refill(self._terms, record, note(tr("He has retired.")))
            refill(self._actions)
        else:
            self.offer.show_player(player)
            refill(
                self._terms,
                record,
                *self._contract_facts(player),
                *deal_facts(game, game.queries.market.listing(player.id)),
            )
            refill(self._actions, *action_buttons(game, self, player), None)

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
        if terms.raised_by:
            raised = anchor(queries.club(terms.raised_by).name, ClubLink(terms.raised_by))
            facts.append(row(label(tr("Academy"), "muted"), None, linked(raised, self.game.go, "strong", wrap=False)))
        return facts
