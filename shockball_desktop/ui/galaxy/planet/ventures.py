"""The four ways to win a planet, each with its costs and odds shown beforehand."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.staff import Orders
from shockball_desktop.app.queries.galaxy.ventures import Returns, TourQuote
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.app.vocabulary import Assignment
from shockball_desktop.domain.links import DealLink
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.galaxy.labels import benefits_label
from shockball_desktop.text.formats import listed, number, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.galaxy.planet.tourists import pick_tourists
from shockball_desktop.ui.galaxy.wording import by_day
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    Part,
    button,
    checkbox,
    column,
    disable_for,
    fact,
    label,
    note,
    panel,
    refill,
    row,
    spinner,
)
from shockball_desktop.ui.widgets.marks import Line
from shockball_desktop.ui.widgets.spending import CashNote
from shockball_desktop.ui.words import as_tip, people

_LONG_SHOT = 0.15
ATTENDING = Phrase("You can then watch, coach or call each one, or skip to its result. Otherwise they play themselves.")


class Venture(QWidget):
    """A form about one planet. Its controls stay while its figures are filled in again."""

    def __init__(self, game: Game, verb: str, icon: str, *controls: Part) -> None:
        super().__init__()
        self.game = game
        self.planet: PlanetView | None = None
        self._figures = column(gap=4)
        self.cash = CashNote(game)
        self.go = button(
            verb, lambda: self.cash.go_ahead(lambda: self.planet and self.act(self.planet)), "primary", icon
        )
        self.refusal = note(kind="error")
        self.setLayout(column(*controls, self._figures, self.cash))
        self.summary = Line("strong")
        self.summary.hide()
        self.footer = panel(column(self.summary, self.refusal, self.go, gap=4))
        """It is kept in view, below whatever scrolls."""

    def offer(self, planet: PlanetView) -> None:
        fresh, self.planet = self.planet is None or self.planet.id != planet.id, planet
        if fresh:
            self.suggest(planet)
        self.describe()

    def describe(self, *_: object) -> None:
        # A box that loses the focus as its form is hidden reports its value, when the way may no longer be open.
        if self.planet and not self.isHidden():
            figures, barred = self.figures(self.planet)
            refill(self._figures, *figures)
            self.refusal.setText(barred)
            self.refusal.setVisible(bool(barred))
            self.cash.setVisible(not barred and bool(self.cash.text()))
            disable_for(self.go, barred)

    def suggest(self, planet: PlanetView) -> None:
        """Set the controls to what an assistant would choose."""

    def figures(self, planet: PlanetView) -> tuple[list[Part], str]:
        """What to show, and why it cannot be done, if it cannot."""
        raise NotImplementedError

    def act(self, planet: PlanetView) -> bool:
        raise NotImplementedError


def _costs(cost: int, staff: int) -> str:
    return plural("{cost} and {n} staff", "{cost} and {n} staff", staff, cost=short_credits(cost))


def _returns(game: Game, returns: Returns) -> list[Part]:
    return [
        fact(
            tr("Would pay you"),
            tr("{first}, up to {full}", first=short_credits(returns.at_first), full=short_credits(returns.at_most)),
            tr("A season, in your division: at first, and once everyone follows you."),
        ),
        fact(
            tr("Would cost you"),
            tr("{sum} a season", sum=short_credits(returns.added_upkeep)),
            tr("A season. It grows with distance, and with each colony that you hold."),
        ),
        *(
            [note(tr("It brings: {effects}.", effects=benefits_label(dict(returns.perks))), "good")]
            if returns.perks
            else []
        ),
        *([note(tr("With it, you would lead this region."), "good")] if returns.leads else []),
        *(
            [note(tr("{club} would take offence.", club=game.club_name(returns.angers)), "warn")]
            if returns.angers
            else []
        ),
    ]


class Settle(Venture):
    def __init__(self, game: Game) -> None:
        self.modules = spinner(tr("Fan-club modules"), 1, game.queries.rules.settling.most_modules, 1)
        super().__init__(
            game, tr("Send the expedition"), "rocket-launch", row(label(tr("Fan-club modules")), None, self.modules)
        )
        self.modules.valueChanged.connect(self.describe)

    def suggest(self, planet: PlanetView) -> None:
        self.modules.setValue(self.game.queries.ventures.settle(planet.id).modules)

    def figures(self, planet: PlanetView) -> tuple[list[Part], str]:
        rules, terms = self.game.queries.rules, self.game.queries.ventures.settle(planet.id, self.modules.value())
        self.cash.count(terms.cost)
        each = plural(
            "{ship} for the ship, and {cost} and {n} staff for each module. All are used up.",
            "{ship} for the ship, and {cost} and {n} staff for each module. All are used up.",
            rules.settling.module_staff,
            ship=short_credits(rules.settling.ship),
            cost=short_credits(rules.settling.module),
        )
        return [
            fact(tr("Costs"), _costs(terms.cost, terms.staff), each),
            fact(
                tr("Arrives in"),
                plural("{n} day", "{n} days", terms.days),
                plural(
                    "It covers {n} light year a day. A rival can get there first only if the world is a wonder.",
                    "It covers {n} light years a day. A rival can get there first only if the world is a wonder.",
                    round(rules.settling.speed),
                ),
            ),
            fact(
                tr("Followers at once"),
                people(terms.following),
                tr("{fans} for each module. More join each week.", fans=people(rules.settling.module_fans)),
            ),
            *_returns(self.game, terms.returns),
            note(
                tr(
                    "Each module is a school and a fan club, packed for the journey. More of them win more "
                    "followers at once."
                )
            ),
        ], terms.refusal

    def act(self, planet: PlanetView) -> bool:
        return self.game.attempt(
            lambda: self.game.commands.settle(planet.id, self.modules.value()), tr("The expedition is on its way.")
        )


class TourVenture(Venture):
    def __init__(self, game: Game) -> None:
        waves = game.queries.rules.touring.waves
        self.promoters = spinner(tr("Promoters"), waves, 99, waves)
        tip = tr(
            "He helps the tourists. Meanwhile the first team goes without him, and rivals can get at him more easily."
        )
        self.coach = checkbox(tr("Take the coach"), False, self.describe, tip)
        self.attend = checkbox(tr("Stop for its matches"), True, self.describe, ATTENDING())
        self.picked: list[int] = []
        self.pick = button(tr("Pick the tourists…"), self._pick, icon="account-multiple-check")
        controls = row(label(tr("Promoters")), self.promoters, None, self.coach), row(self.pick, None, self.attend)
        super().__init__(game, tr("Start the tour"), "bus-side", *controls)
        self.promoters.valueChanged.connect(self.describe)

    def suggest(self, planet: PlanetView) -> None:
        self.picked = []
        self.promoters.setValue(self.game.queries.ventures.tour(planet.id).promoters)

    def _pick(self) -> None:
        def keep(picked: list[int]) -> None:
            self.picked = picked
            self.describe()

        if planet := self.planet:
            pick_tourists(self.game, self, partial(self._quote, planet), keep)

    def figures(self, planet: PlanetView) -> tuple[list[Part], str]:
        rules, terms = self.game.queries.rules, self._quote(planet)
        self.cash.count(terms.cost)
        first = by_day(
            terms.days,
            tr("{chance:.0%}, first today", chance=terms.match),
            tr("{chance:.0%}, first tomorrow", chance=terms.match),
            plural("{chance:.0%}, first in {n} day", "{chance:.0%}, first in {n} days", terms.days, chance=terms.match),
        )
        sides = tr("Your tourists, against their reserves and volunteers.")
        wins = plural(
            "You need {n} win from {count}.",
            "You need {n} wins from {count}.",
            rules.touring.arenas,
            count=rules.touring.matches,
        )
        waves = plural("If the {n} wave goes down.", "If all {n} waves go down.", rules.touring.waves)
        ultras = tr("Ultras come from the following and the stewards; discord keeps some at home.")
        both = plural(
            "Both together, if the holder makes his {n} challenge.",
            "Both together, if the holder makes all {n} of his challenges.",
            rules.touring.challenges,
        )
        costs = _costs(terms.cost, terms.promoters)
        self.summary.setText(tr("A chance of {chance:.0%}, for {costs}.", chance=terms.chance, costs=costs))
        self.summary.show()
        self.pick.setText(tr("Change the tourists…") if self.picked else tr("Pick the tourists…"))
        self.pick.setToolTip(as_tip(listed(self.game.player(one).name for one in terms.tourists)))
        bots = plural(
            "A bot will fill {n} empty place.", "Bots will fill {n} empty places.", STACKED - len(terms.tourists)
        )
        return [
            fact(tr("Chance of the world"), number(terms.chance, ".0%"), both),
            *([note(warning, "error")] if (warning := _long_shot(terms)) else []),
            fact(tr("Costs"), costs, tr("Promoters who never go down come home.")),
            *_returns(self.game, terms.returns),
            *([note(bots, "warn")] if len(terms.tourists) < STACKED else []),
            fact(tr("Each match"), first, f"{sides} {wins}"),
            fact(
                plural("Promoters win over {n} ultra", "Promoters win over {n} ultras", terms.ultras),
                number(terms.waves, ".0%"),
                f"{waves} {ultras}",
            ),
            note(
                sentences(
                    wins,
                    tr(
                        "Your promoters then land, and must win over the holder's most loyal fans, who are called "
                        "ultras."
                    ),
                    plural(
                        "Before they do, the holder can challenge you {n} time. "
                        "If you lose, you must win that arena back with a match that you have left.",
                        "Before they do, the holder can challenge you {n} times. "
                        "If you lose, you must win that arena back with a match that you have left.",
                        rules.touring.challenges,
                    ),
                )
            ),
        ], terms.refusal

    def act(self, planet: PlanetView) -> bool:
        game, promoters, coach = self.game, self.promoters.value(), self.coach.isChecked()

        picked, attend = self._at_club(), self.attend.isChecked()

        def start() -> bool:
            return game.attempt(
                lambda: game.commands.tour(planet.id, promoters, coach, picked, attend), tr("The tour has set out.")
            )

        if warning := _long_shot(self._quote(planet)):
            comfort = tr("A tour that fails leaves you some sway.")
            ask(self, tr("Tour all the same?"), f"{warning} {comfort}", tr("Tour"), start)
        return not warning and start()

    def _quote(self, planet: PlanetView, picked: list[int] | None = None) -> TourQuote:
        going = self._at_club() if picked is None else picked
        return self.game.queries.ventures.tour(planet.id, self.promoters.value(), self.coach.isChecked(), going)

    def _at_club(self) -> list[int]:
        """One who was picked may have left since."""
        return [one for one in self.picked if self.game.player(one).club == self.game.today.club]


def _long_shot(terms: TourQuote) -> str:
    if terms.chance >= _LONG_SHOT:
        return ""
    if terms.waves < _LONG_SHOT:
        return plural(
            "{n} promoter is too few. It takes about {ultras}: one for each ultra.",
            "{n} promoters are too few. It takes about {ultras}: one for each ultra.",
            terms.promoters,
            ultras=terms.ultras,
        )
    return tr("These tourists are unlikely to win the arenas.")


class Stir(Venture):
    def __init__(self, game: Game) -> None:
        super().__init__(game, tr("Send your agent to stir"), "fire")

    def figures(self, planet: PlanetView) -> tuple[list[Part], str]:
        queries = self.game.queries
        rules, terms, agent = queries.rules, queries.ventures.stir(planet.id), queries.staff.agent()
        figures: list[Part] = [
            fact(
                tr("Costs"),
                tr("Your agent's other work"),
                tr("He has one assignment at a time, and starts a new one on Monday."),
            ),
            fact(
                tr("Discord would head for"),
                number(int(terms.level)),
                tr("At {revolt} it pays its club nothing.", revolt=rules.discord.revolt),
            ),
        ]
        if terms.chance is None or terms.returns is None:
            figures.append(note(tr("A home world can revolt, but never leaves.")))
        else:
            figures += [
                fact(
                    tr("Changes club in"),
                    plural("{n} week", "{n} weeks", terms.weeks) if terms.weeks else tr("Not as things stand"),
                    tr(
                        "At {level}, if their results hold and they send no stewards or guard.",
                        level=rules.discord.defection,
                    ),
                ),
                fact(
                    tr("Your chance of it then"),
                    number(terms.chance, ".0%"),
                    tr("Your share of all rivals' sway. Neighbours have sway without trying."),
                ),
                *_returns(self.game, terms.returns),
            ]
        if agent.orders != Orders(Assignment.STIR, planet.id):
            return figures, ""
        if agent.from_monday:
            return figures, tr("{agent} will stir it from Monday.", agent=agent.name)
        return figures, tr("{agent} is stirring it now.", agent=agent.name)

    def act(self, planet: PlanetView) -> bool:
        return self.game.attempt(
            lambda: self.game.commands.assign_agent(Assignment.STIR, planet.id), tr("Your agent is on his way.")
        )


class Buy(Venture):
    def __init__(self, game: Game) -> None:
        super().__init__(game, tr("Propose a deal…"), "handshake")

    def figures(self, planet: PlanetView) -> tuple[list[Part], str]:
        terms = self.game.queries.ventures.buy(planet.id)
        asked = fact(
            tr("They would take"),
            short_credits(terms.price),
            tr("In credits, for certain. Players, worlds or your coach can make up part of it."),
        )
        return [asked, *_returns(self.game, terms.returns)], terms.refusal

    def act(self, planet: PlanetView) -> bool:
        self.game.go(DealLink(planet.holder or 0, planet=planet.id))
        return True
