"""The other clubs as powers on the map: what each wants, what it holds against you, and the price of peace."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.realms import PactView, RivalView
from shockball_desktop.domain.links import PlanetLink
from shockball_desktop.text.formats import listed, sentences, short_credits
from shockball_desktop.text.translate import plural, tr, tr_in
from shockball_desktop.ui.galaxy.tables import conquests_table
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, disable_for, label, note, panel, picture, row
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend
from shockball_desktop.ui.widgets.table import DataTable


class RivalsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        shown: list[Column[RivalView]] = [
            columns.club(game, lambda one: one.club),
            Column(
                tr("Toward you"),
                lambda one: self._mood(one)[0],
                110,
                Look.CHIP,
                colour=lambda one: self._mood(one)[1],
                rank=lambda one: one.grudge,
            ),
            columns.number(tr("Colonies"), lambda one: one.colonies, 70, tr("Its worlds, but for its home.")),
            columns.number(
                tr("Skill bonus"),
                lambda one: one.taught,
                84,
                tr("The overall that its worlds add to each of its players."),
                "+.1f",
            ),
            Column(tr("Wants to lead"), lambda one: one.ambition.label, 140, colour=lambda _: "muted"),
            columns.number(
                tr("Distance"), lambda one: one.distance, 72, tr("In light years, between your homes."), ",.0f"
            ),
        ]
        self.table: DataTable[RivalView] = DataTable(tr("Rivals"), shown, game.go, key=lambda one: one.club)
        self.table.click_follows = False
        self.table.picked.connect(self._show_rival)
        self.rival, self.pact = Card(""), Card(tr("The pact"))
        self.conquests = conquests_table(game)
        self.table.expected_rows, self.conquests.expected_rows = 5, 3
        lists = column((Card("", (self.table, 1)), 3), (Card(tr("Changed hands"), (self.conquests, 1)), 2), gap=12)
        self.setLayout(row((lists, 1), panel(column((self.rival, 1), self.pact, gap=12), width=392), gap=12))

    def refresh(self) -> None:
        realms = self._game.queries.realms
        self.table.load(realms.rivals())
        if self.table.current is None:
            self.table.selectRow(0)
        self._show_rival()
        self.conquests.load(self._game.queries.galaxy.conquests())
        self.pact.show_only(*self._pact(realms.pact()))

    def _mood(self, rival: RivalView) -> tuple[str, str]:
        if rival.truce:
            return tr("Truce"), "good"
        if rival.attacking:
            return tr_in("a rival's stance", "Attacking"), "bad"
        if rival.hostile:
            return tr("Hostile"), "bad"
        if rival.grudge >= self._game.queries.rules.diplomacy.warning:
            return tr("Angry"), "warn"
        return (tr("Annoyed"), "wing") if rival.grudge else (tr("Calm"), "muted")

    def _show_rival(self) -> None:
        game, rules, rival = self._game, self._game.queries.rules.diplomacy, self.table.current
        if rival is None:
            return
        name, character = game.club_name(rival.club), game.queries.lore.character(rival.club)
        boss = character.manager if character else None
        who = [note(tr("{name}, who is {manner}", name=boss.name, manner=boss.manner.lower()))] if boss else []
        face = picture(game.manager_face(boss, 64) if boss else game.crest(rival.club, 64))
        aims = sentences(
            tr("They want to lead {region}.", region=rival.ambition.label),
            tr("They would rather win another world than build on one.")
            if rival.wide
            else tr("They would rather build on their worlds than win more."),
        )
        causes = tr(
            "It grows when you crowd them in a region that they want, and when you tour or take their worlds. At "
            "{revenge} they come for one of yours. It falls by {fade} a season.",
            revenge=rules.revenge,
            fade=rules.fade,
        )
        why = tr("They are in the pact against you.") if rival.in_pact else ""
        if rival.attacking and not rival.hostile:
            why = tr("It is not revenge: they only want the world.")
        doing = (
            tr("They are touring or stirring one of your worlds.")
            if rival.attacking
            else tr("They are looking for one of your worlds to tour.")
        )
        home = next(one.home for one in game.queries.galaxy.territories() if one.club == rival.club)
        self.rival.show_only(
            row(face, (column(None, label(name, "lead", wrap=True), *who, None, gap=0), 1), gap=12),
            note(aims, ""),
            marks.meter(tr("Grudge"), rival.grudge, self._mood(rival)[1], causes),
            note(causes),
            *([note(sentences(why, doing), "error")] * (rival.hostile or rival.attacking)),
            None,
            *self._truce(
                rival, name, button(tr("Show on the map"), partial(game.go, PlanetLink(home)), icon="map-marker")
            ),
        )

    def _truce(self, rival: RivalView, name: str, beside: Part) -> list[Part]:
        game = self._game
        if rival.truce:
            return [note(tr("Your truce lasts until season {season} is over.", season=rival.truce), "good"), beside]
        terms = tr(
            "Neither club may tour or stir the other's worlds until season {season} is over. They forget their grudge, "
            "and leave any pact against you.",
            season=game.today.season + game.queries.rules.diplomacy.truce_seasons,
        )

        def confirm() -> None:
            make = partial(game.attempt, partial(game.commands.make_truce, rival.club), tr("The truce is signed."))
            ask_to_spend(
                self,
                tr("A truce with {club}?", club=name),
                terms,
                CashNote(game).count(rival.truce_price),
                tr("Pay"),
                make,
            )

        offer = button(
            tr("Buy a truce: {price}", price=short_credits(rival.truce_price)),
            confirm,
            "primary" if rival.hostile else "",
            "handshake",
            terms,
        )
        offer.setAccessibleName(tr("Buy a truce"))
        return [beside, disable_for(offer, rival.cannot_make_truce)]

    def _pact(self, pact: PactView | None) -> list[Part]:
        game, rules = self._game, self._game.queries.rules.diplomacy
        if pact is None:
            return [
                note(
                    plural(
                        "There is none. Once the largest realm has {n} colony, its neighbours join against it each "
                        "season.",
                        "There is none. Once the largest realm has {n} colonies, its neighbours join against it "
                        "each season.",
                        rules.pact_worlds,
                    )
                )
            ]
        target, members = game.club_name(pact.target), listed(map(game.club_name, pact.members))
        terms = tr(
            "For this season, its members leave each other in peace, and it pays {share:.0%} of any tour against "
            "{club}.",
            share=rules.pact_pays,
            club=target,
        )
        join = partial(
            ask,
            self,
            tr("Join the pact?"),
            sentences(terms, tr("{club} will be angry.", club=target)),
            tr("Join"),
            partial(game.attempt, game.commands.join_pact),
        )
        said = note(
            tr("{members} have joined against {club}.", members=members, club=target),
            "error" if pact.target == game.today.club else "",
        )
        return [
            said,
            note(terms),
            disable_for(button(tr("Join the pact"), join, icon="account-group"), pact.cannot_join),
        ]
