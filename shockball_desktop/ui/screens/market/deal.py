"""Putting a deal to another club."""

from collections.abc import Callable
from typing import Any

from shockball_desktop.career.ai import dealer
from shockball_desktop.career.galaxy import assets
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.state import Deal
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.links import DealLink, Link
from shockball_desktop.domain.player import Player
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.squad import in_role_order
from shockball_desktop.ui.widgets.kit import Card, Segments, button, field, label, note, objection, row
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import people

_Asset = Planet | HeadCoach


def _key(asset: _Asset) -> str:
    return f"world-{asset.id}" if isinstance(asset, Planet) else "coach"


def _counter_offer(credits: int) -> str:
    if credits > 0:
        return tr("No, but they would agree if you paid {sum:,}.", sum=credits)
    if credits < 0:
        return tr("No, but they would pay {sum:,}.", sum=-credits)
    return tr("No, but they would agree if no money changed hands.")


class DealScreen(Screen):
    hint = (
        "Select players, worlds or coaches on either side. Contracts go with them, and this season is "
        "already paid. If the club says no, it names its price."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._club, self._first = 0, ""
        self.ours, self.theirs = self._table(tr("Your players")), self._table(tr("Their players"))
        self.our_assets, self.their_assets = (
            self._assets(tr("Your worlds and coach")),
            self._assets(tr("Their worlds and coach")),
        )
        self.direction = Segments([(1, tr("You pay")), (-1, tr("They pay"))], lambda _: self._describe())
        self.credits = field(tr("Credits"), "0")
        self.credits.returnPressed.connect(self._propose)
        self.credits.textChanged.connect(lambda _: self._describe())
        self.summary, self.answer, self.refusal = label(kind="strong", wrap=True), label(), note(kind="error")
        self._counter = 0
        self.accept = button(tr("Accept their counter-offer"), lambda: self._put(lambda: self._counter))
        self.submit = button(tr("Propose"), self._propose, "primary", "handshake")
        terms = Card(
            "",
            row((self.summary, 1), self.direction, self.credits, self.submit),
            row(self.answer, self.accept, (self.refusal, 1)),
        )
        sides = row(
            Card(tr("You give"), (self.ours, 5), (self.our_assets, 2)),
            Card(tr("You get"), (self.theirs, 5), (self.their_assets, 2)),
            gap=12,
        )
        self.arrange(tr("Deal"), (sides, 1), terms)

    def open(self, link: Link) -> None:
        if isinstance(link, DealLink):
            self._club = link.club
            self._first = f"world-{link.planet}" if link.planet else "coach" if link.coach else str(link.player or "")
        self.credits.setText("0")
        for table in (self.ours, self.theirs, self.our_assets, self.their_assets):
            table.load([])

    def keep_choices(self) -> Callable[[], None]:
        direction, credits = self.direction.value, self.credits.text()

        def restore() -> None:
            self._first = ""
            self.direction.choose(direction)
            self.credits.setText(credits)

        return restore

    def refresh(self) -> None:
        """The link that led here may name a player by his id, the coach, or a world."""
        world, first, self._first = self.game.world, self._first, ""
        self.title.setText(tr("A deal with {club}", club=self.game.club_name(self._club)))
        sides = ((self.ours, self.our_assets, world.manager.club or 0), (self.theirs, self.their_assets, self._club))
        for players, others, club in sides:
            players.load(in_role_order(world.squads[club]))
            others.load([*world.colonies[club], *filter(None, [world.coaches.get(club)])])
            if first:
                players.select(lambda player: str(player.id) == first)
        if first:
            self.their_assets.select(lambda asset: _key(asset) == first)
            self.our_assets.select(lambda asset: isinstance(asset, Planet) and _key(asset) == first)
        if first.startswith("world-") and (wanted := [asset.id for asset in self.their_assets.selection]):
            deal = Deal(world.manager.club or 0, self._club, [], [], 0, takes_planets=wanted)
            self.direction.choose(1)
            self.credits.setText(f"{max(0, dealer.least_credits(world, deal)):,}")
        self._describe()

    def _assets(self, name: str) -> DataTable[_Asset]:
        def barred(asset: _Asset) -> str:
            world = self.game.world
            if isinstance(asset, Planet):
                return objection(lambda: assets.check_planet(world, world.clubs[asset.holder or 0], asset))
            return objection(lambda: assets.check_coach(world, world.clubs[asset.club or 0]))

        def about(asset: _Asset) -> str:
            if isinstance(asset, Planet):
                return tr(
                    "{fans} followers, discord {discord}", fans=people(asset.following), discord=int(asset.discord)
                )
            return tr(
                "Head coach, {bonus:+.0%} at best",
                bonus=self.game.world.rules.coaches.peak_bonus * max(asset.formations),
            )

        listed: list[Column[_Asset]] = [
            Column(
                tr("World or coach"),
                lambda one: one.name,
                colour=lambda one: "faint" if barred(one) else "text",
                picture=lambda one: (
                    globe(one.id, one.biosphere, 24) if isinstance(one, Planet) else self.game.likeness(one)
                ),
                detail=lambda one: barred(one) or one.name,
            ),
            Column(tr("About"), about, colour=lambda _: "muted"),
        ]
        table: DataTable[_Asset] = DataTable(name, listed, self.game.go, key=_key)
        table.expected_rows = 4
        table.setSelectionMode(table.SelectionMode.MultiSelection)
        table.picked.connect(self._describe)
        return table

    def _table(self, name: str) -> DataTable[Player]:
        def terms(player: Player) -> tuple[int, int]:
            contract = offers.active_contract(self.game.world, player)
            return (contract.price, contract.last_season) if contract else (0, 0)

        def barred(player: Player) -> str:
            return objection(lambda: deals.movable_contract(self.game.world, player))

        who: Column[Player] = Column(
            tr("Player"),
            lambda one: one.name,
            colour=lambda one: "faint" if barred(one) else "text",
            picture=self.game.portrait,
            detail=lambda one: barred(one) or one.name,
        )
        listed = [
            who,
            *columns.who(self.game)[1:],
            columns.money("A season", lambda one: terms(one)[0], "His contract's price.", 72),
            columns.number("Until", lambda one: terms(one)[1], 48, "His contract's last season."),
        ]
        table: DataTable[Player] = DataTable(name, listed, self.game.go, tr("This club has no players."))
        table.setSelectionMode(table.SelectionMode.MultiSelection)
        table.picked.connect(self._describe)
        return table

    def _trade(self, credits: int) -> dict[str, str]:
        def side(players: DataTable[Player], others: DataTable[_Asset], cash: int) -> str:
            names = [one.name for one in players.selection] + [one.name for one in others.selection]
            return ", ".join(names + [plural("{n:,} credit", "{n:,} credits", cash)] * (cash > 0)) or tr("nothing")

        return {
            "gives": side(self.ours, self.our_assets, credits),
            "takes": side(self.theirs, self.their_assets, -credits),
        }

    def _typed_credits(self) -> int:
        return self.direction.value * parse_credits(self.credits.text())

    def _describe(self) -> None:
        credits = 0 if objection(self._typed_credits) else self._typed_credits()
        said = tr("You give {gives}, and get {takes}.", **self._trade(credits))
        given, taken = (
            any(isinstance(one, HeadCoach) for one in table.selection) for table in (self.our_assets, self.their_assets)
        )
        if given != taken:
            fate = " Your coach, {name}, would leave for nothing." if taken else " A rookie would replace {name}."
            said += tr(fate, name=self.game.world.coaches[self.game.career.own_club().id].name)
        self.summary.setText(said)
        self.answer.clear()
        self.accept.hide()
        self.refusal.clear()

    def _propose(self) -> None:
        self._put(self._typed_credits)

    def _put(self, credits: Callable[[], int]) -> None:
        answers: list[Any] = []
        gives, takes = ([player.id for player in table.selection] for table in (self.ours, self.theirs))
        more: dict[str, Any] = {}
        for way, table in (("gives", self.our_assets), ("takes", self.their_assets)):
            more[f"{way}_worlds"] = [one.id for one in table.selection if isinstance(one, Planet)]
            more[f"{way}_coach"] = any(isinstance(one, HeadCoach) for one in table.selection)
        propose, trade = self.game.commands.propose, self._trade(0 if objection(credits) else credits())
        if not self.game.attempt(
            lambda: answers.append(propose(self._club, gives, takes, credits(), **more)), beside=self.refusal
        ):
            return
        if (counter := answers[0]) is None:
            self.credits.setText("0")
            self.summary.setText(tr("You gave {gives}, and got {takes}.", **trade))
            self.answer.setText(tr("Agreed. The deal is done."))
            return
        self._counter = counter.credits
        self.answer.setText(_counter_offer(counter.credits))
        self.accept.show()
