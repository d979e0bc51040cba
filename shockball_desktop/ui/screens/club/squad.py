"""The squad: skills, this season's figures, and contracts."""

from collections.abc import Callable
from functools import partial

from shockball_desktop.app.queries import seasons
from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.career.competitions.tallies import league_total
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import least_price
from shockball_desktop.career.state import Tally
from shockball_desktop.domain.contract import OPEN
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.compare import compare
from shockball_desktop.ui.widgets.kit import Card, Segments, button, disable_for, label, row
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import how_to_compare


def in_role_order(players: list[Player]) -> list[Player]:
    return sorted(players, key=lambda player: (list(Role).index(player.role), -player.rating(player.role)))


class SquadScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._least_matches = 1
        views = [("skills", tr("Skills")), ("season", tr("This season")), ("contracts", tr("Contracts"))]
        self.view = Segments(views, self._choose_view)
        self.table: DataTable[Player] = DataTable(
            tr("Squad"), [], game.go, tr("Your team-mates will be here once you have a club."), many=True
        )
        self.compare = button(
            tr("Compare"), lambda: compare(self, game, self.table.selection), icon="compare-horizontal"
        )
        self.renew = button(
            tr("Renew"),
            self._renew,
            "primary",
            tip=tr("Offer each one more season at what he asks. His page has longer terms."),
        )
        self.table.picked.connect(self._enable)
        self.summary = label(kind="muted")
        self.arrange(
            tr("Squad"),
            (Card("", (self.table, 1), row((self.summary, 1), self.renew)), 1),
            tools=(self.table.filter_field(), self.compare, self.view),
        )
        self._choose_view("skills")

    def open(self, link: Link) -> None:
        self._choose_view(tab_of(link))

    def _choose_view(self, view: str) -> None:
        if view:
            self.view.choose(view)
            rest = {"skills": self._skills, "season": self._season, "contracts": self._contracts}[view]()
            self.table.set_columns([*columns.who(self.game), *rest])
            self._enable()

    def keep_choices(self) -> Callable[[], None]:
        return partial(self._choose_view, self.view.value)

    def refresh(self) -> None:
        world = self.game.world
        squad = world.squads[world.followed] if world.followed else []
        if world.followed:
            division = world.clubs[world.followed].division
            self._least_matches = seasons.least_matches(self.game.career, world.state.season, division)
        self.table.load(in_role_order(squad))
        counts = ", ".join(f"{sum(player.role is role for player in squad)} × {role.label}" for role in Role)
        shape = team_sheet(world, world.clubs[world.followed])[1].formation if world.followed else Formation.DIAMOND
        needs = ", ".join(f"{2 * shape.roles.count(role)} × {role.label}" for role in Role if role in shape.roles)
        self.summary.setText(
            plural(
                "{n} player: {roles}. Your {shape} takes {needs}.",
                "{n} players: {roles}. Your {shape} takes {needs}.",
                len(squad),
                roles=counts,
                shape=shape.label,
                needs=needs,
            )
        )
        self._enable()

    def _enable(self) -> None:
        disable_for(self.compare, "" if len(self.table.selection) > 1 else how_to_compare())

        chosen = self._renewable()
        price = short_credits(sum(least_price(RULES, player, 1, 1) for player in chosen))
        self.renew.setVisible(self.view.value == "contracts" and self.game.club is not None)
        self.renew.setText(
            tr("Renew {count} for {price} next season", count=len(chosen), price=price) if chosen else tr("Renew")
        )
        disable_for(self.renew, "" if chosen else tr("Select one or more players whose contracts are expiring."))

    def _renewable(self) -> list[Player]:
        expiring = offers.unrenewed(self.game.world, self.game.club) if self.game.club else []
        return [player for player in self.table.selection if player in expiring]

    def _renew(self) -> None:
        players = [player.id for player in self._renewable()]
        self.game.attempt(lambda: self.game.commands.renew(players), tr("Offered. The money is held back from now."))

    def _skills(self) -> list[Column[Player]]:
        return [
            columns.peak(self.game),
            *columns.skills(),
            columns.bar(
                "Lead", lambda one: one.leadership, "Leadership. The best leader is captain, and lifts the team."
            ),
            columns.bar(
                "Morale", lambda one: one.morale, "Follows results, minutes and pay, and changes strength a little.", 58
            ),
            columns.energy(),
            columns.absence(),
        ]

    def _season(self) -> list[Column[Player]]:
        def tally(player: Player) -> Tally:
            return league_total(self.game.world, player)

        def of_player(column: Column[Tally]) -> Column[Player]:
            tip, rank = tr("In this season's league. {what}", what=column.tip), column.rank
            return Column(
                column.title,
                lambda one: column.value(tally(one)),
                column.width + 16,
                column.look,
                tip,
                lambda one: column.shown(tally(one)),
                rank=(lambda one: rank(tally(one))) if rank else None,
            )

        minutes: Column[Tally] = columns.counted("Minutes", "minutes", "Minutes played", 56)
        return [
            *map(of_player, [*columns.tallies(lambda: self._least_matches), minutes]),
            columns.counted("Booked", "bookings", "Every fourth booking brings a ban.", 64),
        ]

    def _contracts(self) -> list[Column[Player]]:
        def price(player: Player) -> int | None:
            return contract.price if (contract := offers.active_contract(self.game.world, player)) else None

        def until(player: Player) -> int:
            return contract.last_season if (contract := offers.active_contract(self.game.world, player)) else 0

        def future(player: Player) -> str:
            world = self.game.world
            renewal = next((one for one in world.player_contracts[player.id] if one.status in OPEN), None)
            if renewal:
                return tr("Renewal {status}", status=tr(renewal.status))
            if offers.last_playing_season(world, player) == world.state.season:
                return tr("Retiring")
            return tr("Expiring") if until(player) <= world.state.season and not offers.is_owner(world, player) else ""

        def asks(player: Player) -> int | None:
            return least_price(RULES, player, 1, 1) if future(player) == tr("Expiring") else None

        return [
            columns.peak(self.game),
            columns.money("Price a season", price, "What his contract costs for one season.", 104),
            columns.going(),
            columns.number("Until season", until, 92, "The last season of his contract."),
            columns.money("Asks to renew", asks, "The least that he will take for next season.", 104),
            Column(
                tr("Next season"),
                future,
                140,
                Look.CHIP,
                tr("Open his page to renew or release him."),
                colour=lambda one: "warn" if future(one) == tr("Expiring") else "accent",
                link=lambda one: f"player/{one.id}",
            ),
        ]
