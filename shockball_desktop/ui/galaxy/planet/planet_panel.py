"""One planet: its facts, what is on its way there, and what can be done about it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.planets import PlanetReport
from shockball_desktop.app.queries.galaxy.views import ExpeditionView, FriendlyView, TourView
from shockball_desktop.domain.links import FriendlyLink
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.text.formats import scoreline, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.globes import built_globe
from shockball_desktop.ui.galaxy.planet import ventures
from shockball_desktop.ui.galaxy.planet.building_form import building_parts
from shockball_desktop.ui.galaxy.planet.planet_facts import planet_facts, threat
from shockball_desktop.ui.galaxy.planet.tour_board import tour_board
from shockball_desktop.ui.galaxy.planet.tour_orders import tour_orders
from shockball_desktop.ui.galaxy.wording import by_day, challenge_warning, next_step
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask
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
    panel,
    refill,
    row,
    spinner,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor


def _result(played: FriendlyView, as_tourists: bool) -> str:
    goals = (played.scored, played.conceded) if as_tourists else (played.conceded, played.scored)
    return f"{scoreline(*goals)}{'✓' if played.won == as_tourists else '✗'}"


class PlanetPanel(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._id, rules = game, 0, game.queries.rules
        self._about, self._news, self._globe = column(gap=4), column(gap=4), Showcase()
        self.forms: dict[Way, ventures.Venture] = {
            Way.SETTLE: ventures.Settle(game),
            Way.TOUR: ventures.TourVenture(game),
            Way.REVOLT: ventures.Stir(game),
            Way.DEAL: ventures.Buy(game),
        }
        ways = [(way, way.label) for way in (Way.TOUR, Way.REVOLT, Way.DEAL)]
        self.way = Segments(ways, lambda _: self.show_planet(self._id))
        self.stewards = spinner(tr("Stewards"), 0, rules.discord.most_stewards, 0, self._station)
        tip = tr(
            "Academy staff who live there. Each takes {points:g} off its discord, and adds to its ultras.",
            points=-rules.discord.per_steward,
        )
        self.give_up = button(tr("Give it up"), self._give_up)
        self._ours = panel(row(label(tr("Stewards"), tip=tip), self.stewards, None, self.give_up))
        self.footer = column(*(form.footer for form in self.forms.values()), gap=0)
        self._heading, self._building = column(), column(gap=6)
        news = self._heading, self._news, self._ours, self._building
        self.setLayout(column(*news, self._about, self.way, *self.forms.values(), (self._globe, 1)))
        self.layout().setContentsMargins(0, 0, 4, 0)  # type: ignore[union-attr]

    def show_planet(self, number: int) -> None:
        report = self._game.queries.planets.report(number)
        self._id, planet = number, report.planet
        heading, *facts = planet_facts(self._game, report)
        refill(self._heading, heading)
        refill(self._about, *facts)
        self._globe.show_picture(partial(built_globe, planet), self._game.glow(planet.holder))
        arriving = [self._expedition(report.expedition)] if report.expedition else []
        refill(self._news, *(self._tour(report, report.tour) if report.tour else arriving), *threat(self._game, report))
        refill(self._building, *(building_parts(self._game, self, planet) if report.own and not report.tour else []))
        self._ours.setVisible(report.own is not None)
        if report.own:
            self.stewards.blockSignals(True)
            self.stewards.setValue(report.own.stewards)
            self.stewards.blockSignals(False)
            disable_for(self.give_up, report.own.cannot_abandon)
        self.way.setVisible(len(report.ways) > 1)
        wanted = self.way.value if len(report.ways) > 1 else next(iter(report.ways), None)
        for way, form in self.forms.items():
            form.setVisible(way is wanted)
            form.footer.setVisible(way is wanted)
        if wanted:
            self.forms[wanted].offer(planet)

    def _expedition(self, sent: ExpeditionView) -> Part:
        club = self._game.queries.club(sent.club).name
        text = by_day(
            sent.days,
            tr("An expedition of {club} arrives today.", club=club),
            tr("An expedition of {club} arrives tomorrow.", club=club),
            plural(
                "An expedition of {club} arrives in {n} day.",
                "An expedition of {club} arrives in {n} days.",
                sent.days,
                club=club,
            ),
        )
        return note(text, "good")

    def _tour(self, report: PlanetReport, tour: TourView) -> list[Part]:
        game, rules = self._game, self._game.queries.rules
        parts: list[Part] = [
            label(tr("{club} on tour", club=game.queries.club(tour.club).name), "heading", wrap=True),
            tour_board(game, report.planet, tour),
            note(next_step(tour), ""),
            *([note(at_stake, "warn")] if (at_stake := challenge_warning(tour)) else []),
        ]
        if game.today.club in (tour.club, tour.holder):
            parts.append(
                checkbox(
                    tr("Stop for its matches"),
                    tour.attended,
                    lambda on: game.attempt(lambda: game.commands.attend_tour(tour.planet, on)),
                    ventures.ATTENDING(),
                )
            )
        if report.arena_matches:
            tourists = tour.holder != game.today.followed
            scores = "  ".join(anchor(_result(one, tourists), FriendlyLink(one.id)) for one in report.arena_matches)
            parts.append(linked(tr("Replays: {scores}", scores=scores), game.go, "muted"))
        if tour.club == game.today.club:
            parts += tour_orders(game, self, tour.planet)
        if report.challenge:
            text = tr(
                "Challenge for an arena: {fee}, {chance:.0%}",
                fee=short_credits(rules.touring.challenge_fee),
                chance=report.challenge.chance,
            )
            hold = tr(
                "If you challenge whenever you can, your chance of keeping it is {chance:.0%}. "
                "New stewards come too late to add ultras.",
                chance=report.challenge.hold,
            )
            parts.append(note(hold, "strong"))
            challenge = button(
                text, lambda: game.attempt(lambda: game.commands.challenge_arena(tour.planet)), "primary"
            )
            challenge.setAccessibleName(tr("Challenge for an arena"))
            parts.append(disable_for(challenge, report.challenge.refusal))
        return parts

    def _station(self, stewards: int) -> None:
        self._game.attempt(lambda: self._game.commands.station(self._id, stewards))

    def _give_up(self) -> None:
        game, number = self._game, self._id
        cost = tr(
            "Its followers are lost, and anyone may settle it. Its upkeep stops. If it was making a profit, the "
            "board will hold that against you."
        )
        title = tr("Give up {name}?", name=game.queries.galaxy.planet(number).name)
        ask(self, title, cost, tr("Give it up"), lambda: game.attempt(lambda: game.commands.abandon(number)))
