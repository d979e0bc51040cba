"""The four ways to win a world, each with its costs and odds shown beforehand."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.career.ai import dealer, expansion
from shockball_desktop.career.galaxy import agents, assets, discord, holdings, settling, touring
from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.market import deals
from shockball_desktop.career.state import Deal
from shockball_desktop.domain.club import Club
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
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
    objection,
    refill,
    row,
    spinner,
)
from shockball_desktop.ui.words import days_ahead, people

_LONG_SHOT = 0.15


class Venture(QWidget):
    """A form about one world. Its controls stay while its figures are filled in again."""

    def __init__(self, game: Game, verb: str, icon: str, *controls: Part) -> None:
        super().__init__()
        self.game = game
        self.planet: Planet | None = None
        self._figures = column(gap=4)
        self.go = button(verb, lambda: self.planet and self.act(self.planet), "primary", icon)
        self.refusal = note(kind="error")
        self.setLayout(column(*controls, self._figures, self.refusal, self.go))

    def offer(self, planet: Planet) -> None:
        fresh, self.planet = self.planet is None or self.planet.id != planet.id, planet
        if fresh:
            self.suggest(self.game.career.own_club(), planet)
        self.describe()

    def describe(self, *_: object) -> None:
        if self.planet and (club := self.game.club):
            figures, barred = self.figures(club, self.planet)
            refill(self._figures, *figures)
            self.refusal.setText(barred)
            self.refusal.setVisible(bool(barred))
            disable_for(self.go, barred)

    def suggest(self, club: Club, planet: Planet) -> None:
        """Set the controls to what an assistant would choose."""

    def figures(self, club: Club, planet: Planet) -> tuple[list[Part], str]:
        """What to show, and why it cannot be done, if it cannot."""
        raise NotImplementedError

    def act(self, planet: Planet) -> bool:
        raise NotImplementedError

    def worth(self, club: Club, planet: Planet, following: float) -> list[Part]:
        world = self.game.world
        first, full = (
            short_credits(holdings.income(world, club, planet, fans)) for fans in (following, planet.population)
        )
        return [
            fact(
                tr("Would pay you"),
                tr("{first}, up to {full}", first=first, full=full),
                tr("A season, in your division: at first, and once everyone follows you."),
            ),
            fact(
                tr("Added upkeep"),
                short_credits(holdings.added_upkeep(world, club, planet)),
                tr("A season. It grows with distance, and with each colony that you hold."),
            ),
        ]


class Settle(Venture):
    def __init__(self, game: Game) -> None:
        self.modules = spinner(tr("Academy modules"), 1, RULES.settling.most_modules, 1)
        super().__init__(
            game, tr("Send the expedition"), "rocket-launch", row(label(tr("Academy modules")), None, self.modules)
        )
        self.modules.valueChanged.connect(self.describe)

    def suggest(self, club: Club, planet: Planet) -> None:
        self.modules.setValue(expansion.settlement(self.game.world, club, planet).size)

    def figures(self, club: Club, planet: Planet) -> tuple[list[Part], str]:
        world, modules = self.game.world, self.modules.value()
        terms = settling.terms(world, club, planet, modules)
        each = tr(
            "{ship} for the ship, and {cost} and {staff} staff for each module. All are used up.",
            ship=short_credits(RULES.settling.ship),
            cost=short_credits(RULES.settling.module),
            staff=RULES.settling.module_staff,
        )
        return [
            fact(tr("Costs"), tr("{cost} and {staff} staff", cost=short_credits(terms.cost), staff=terms.staff), each),
            fact(
                tr("Arrives in"),
                plural("{n} day, for certain", "{n} days, for certain", terms.days),
                tr("It covers {speed:g} light years a day. No rival can get there first.", speed=RULES.settling.speed),
            ),
            fact(
                tr("Followers at once"),
                people(terms.following),
                tr("{fans} for each module. More join each week.", fans=people(RULES.settling.module_fans)),
            ),
            *self.worth(club, planet, terms.following),
        ], objection(lambda: settling.check(world, club, planet, modules))

    def act(self, planet: Planet) -> bool:
        return self.game.attempt(
            lambda: self.game.galaxy.settle(planet.id, self.modules.value()), tr("The expedition is on its way.")
        )


class TourVenture(Venture):
    def __init__(self, game: Game) -> None:
        self.promoters = spinner(tr("Promoters"), RULES.touring.waves, 99, RULES.touring.waves)
        tip = tr(
            "He helps the tourists. Meanwhile the first team goes without him, and rivals can get at him more easily."
        )
        self.coach = checkbox(tr("Take the coach"), False, self.describe, tip)
        super().__init__(
            game, tr("Start the tour"), "bus-side", row(label(tr("Promoters")), self.promoters, None, self.coach)
        )
        self.promoters.valueChanged.connect(self.describe)

    def suggest(self, club: Club, planet: Planet) -> None:
        self.promoters.setValue(expansion.tour_opening(self.game.world, club, planet, 0.0).size)

    def figures(self, club: Club, planet: Planet) -> tuple[list[Part], str]:
        world, promoters = self.game.world, self.promoters.value()
        terms = touring.terms(world, club, planet, promoters, self.coach.isChecked())
        return [
            fact(
                tr("Costs"),
                tr("{cost} and {staff} staff", cost=short_credits(terms.cost), staff=promoters),
                tr("Promoters who never go down come home."),
            ),
            fact(
                tr("Each match"),
                tr("{chance:.0%}, first {when}", chance=terms.match, when=days_ahead(terms.days).lower()),
                tr(
                    "Your squad without its best four, against their reserves and "
                    "volunteers. You need three wins from {count}.",
                    count=RULES.touring.matches,
                ),
            ),
            fact(
                plural("Waves beat {n} ultra", "Waves beat {n} ultras", terms.ultras),
                f"{terms.waves:.0%}",
                tr(
                    "If all {waves} waves go down. Ultras come from the following and "
                    "the stewards; discord keeps some at home.",
                    waves=RULES.touring.waves,
                ),
            ),
            fact(
                tr("Chance of the world"),
                f"{terms.chance:.0%}",
                tr("Both together, if the holder makes all {count} of his challenges.", count=RULES.touring.challenges),
            ),
            *self.worth(club, planet, planet.following * RULES.touring.kept),
            *([note(warning, "error")] if (warning := _long_shot(terms, promoters)) else []),
        ], objection(lambda: touring.check(world, club, planet, promoters))

    def act(self, planet: Planet) -> bool:
        game, promoters, coach = self.game, self.promoters.value(), self.coach.isChecked()

        def start() -> bool:
            return game.attempt(lambda: game.galaxy.tour(planet.id, promoters, coach), tr("The tour has set out."))

        warning = _long_shot(touring.terms(game.world, game.career.own_club(), planet, promoters, coach), promoters)
        if warning:
            ask(
                self,
                tr("Tour all the same?"),
                warning + tr(" A tour that fails leaves you some sway."),
                tr("Tour"),
                start,
            )
        return not warning and start()


def _long_shot(terms: touring.TourTerms, promoters: int) -> str:
    if terms.chance >= _LONG_SHOT:
        return ""
    if terms.waves < _LONG_SHOT:
        return plural(
            "{n} promoter is too few. It takes about {ultras}: one for each ultra.",
            "{n} promoters are too few. It takes about {ultras}: one for each ultra.",
            promoters,
            ultras=terms.ultras,
        )
    return tr("Your second string is unlikely to win the arenas.")


class Stir(Venture):
    def __init__(self, game: Game) -> None:
        super().__init__(game, tr("Send your agent to stir"), "fire")

    def figures(self, club: Club, planet: Planet) -> tuple[list[Part], str]:
        world, backroom = self.game.world, self.game.world.backrooms[club.id]
        weeks, share = discord.prospects(world, club, planet)
        level = sum(discord.causes(world, world.clubs[planet.holder or 0], planet, True).values())
        figures: list[Part] = [
            fact(
                tr("Costs"),
                tr("Your agent's other work"),
                tr("He has one assignment at a time, and starts a new one on Monday."),
            ),
            fact(
                tr("Discord would head for"),
                str(int(min(100, level))),
                tr("At {revolt} it pays its club nothing.", revolt=RULES.discord.revolt),
            ),
        ]
        if planet.is_home:
            figures.append(note(tr("A home world can revolt, but never leaves.")))
        else:
            figures += [
                fact(
                    tr("Changes club in"),
                    plural("{n} week", "{n} weeks", weeks) if weeks else tr("Not as things stand"),
                    tr(
                        "At {level}, if their results hold and they send no stewards or guard.",
                        level=RULES.discord.defection,
                    ),
                ),
                fact(
                    tr("Your chance of it then"),
                    f"{share:.0%}",
                    tr("Your share of all rivals' sway. Neighbours have sway without trying."),
                ),
                *self.worth(club, planet, planet.following * RULES.touring.kept),
            ]
        busy = (
            tr(
                "{agent} will stir it from Monday." if backroom.next_task else "{agent} is stirring it now.",
                agent=backroom.agent,
            )
            if backroom.orders == (Assignment.STIR, planet.id)
            else ""
        )
        return figures, busy or objection(lambda: agents.check_assignment(world, club, Assignment.STIR, planet.id))

    def act(self, planet: Planet) -> bool:
        return self.game.attempt(
            lambda: self.game.galaxy.assign_agent(Assignment.STIR, planet.id), tr("Your agent is on his way.")
        )


class Buy(Venture):
    def __init__(self, game: Game) -> None:
        super().__init__(game, tr("Propose a deal…"), "handshake")

    def figures(self, club: Club, planet: Planet) -> tuple[list[Part], str]:
        world, holder = self.game.world, self.game.world.clubs[planet.holder or 0]
        barred = objection(lambda: assets.check_planet(world, holder, planet)) or objection(
            lambda: deals.check_window(world)
        )
        price = dealer.least_credits(world, Deal(club.id, holder.id, [], [], 0, takes_planets=[planet.id]))
        asked = fact(
            tr("They would take"),
            short_credits(price),
            tr("In credits, for certain. Players, worlds or your coach can make up part of it."),
        )
        return [asked, *self.worth(club, planet, planet.following)], barred

    def act(self, planet: Planet) -> bool:
        self.game.go(f"deal/{planet.holder}/world-{planet.id}")
        return True
