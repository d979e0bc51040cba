"""What could be built on one of your colonies, with what each would do."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.ventures import BuildQuote
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy.labels import benefits_label
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.globes import BUILDING_ICONS
from shockball_desktop.ui.galaxy.wording import relay_effect
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import icon
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, label, note, picture, row
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend
from shockball_desktop.ui.words import sentences


def building_parts(game: Game, parent: QWidget, planet: PlanetView) -> list[Part]:
    """The best first. A full world offers to make room instead."""
    if len(planet.built) >= planet.slots:
        return (
            [row(*(_pull_down(game, parent, planet, one) for one in planet.built), None, gap=2)] if planet.built else []
        )
    quotes = sorted(game.queries.ventures.buildings(planet.id), key=lambda one: -one.gain)
    lines = [_offer(game, parent, planet, one, best=one is quotes[0] and one.gain > 0) for one in quotes]
    barred = [note(quotes[0].refusal, "error")] if all(one.refusal for one in quotes) else []
    return [label(tr("Build here"), "heading"), *barred, *lines]


def _effects(quote: BuildQuote) -> str:
    said = [
        tr("{sum} a season", sum="+" + short_credits(round(quote.pays, -4))) if quote.pays >= 5000 else "",
        relay_effect() if quote.building is Development.RELAY else "",
        benefits_label(dict(quote.perks)),
        tr("Harder to tour") if quote.building is Development.ARENA else "",
    ]
    return "; ".join(filter(None, said))


def _offer(game: Game, parent: QWidget, planet: PlanetView, quote: BuildQuote, *, best: bool) -> Part:
    name, horizon = quote.building.label, round(game.queries.rules.planners.horizon)
    terms = sentences(
        plural(
            "It takes {cost} and {n} staff, and then {upkeep} a season.",
            "It takes {cost} and {n} staff, and then {upkeep} a season.",
            quote.staff,
            cost=short_credits(quote.cost),
            upkeep=short_credits(quote.upkeep),
        ),
        tr("It brings: {effects}.", effects=_effects(quote)),
        plural(
            "Your staff expect a gain of {gain} in {n} season.",
            "Your staff expect a gain of {gain} in {n} seasons.",
            horizon,
            gain=short_credits(round(quote.gain, -5)),
        )
        if quote.gain > 0
        else tr("Your staff doubt that it would repay you."),
    )

    def confirm() -> None:
        build = partial(game.attempt, partial(game.commands.develop, planet.id, quote.building), tr("It is built."))
        cash = CashNote(game).count(quote.cost, running=int(quote.upkeep))
        ask_to_spend(
            parent, tr("{building} on {planet}", building=name, planet=planet.name), terms, cash, tr("Build"), build
        )

    go = button(short_credits(quote.cost), confirm, "primary" if best else "", tip=terms)
    go.setAccessibleName(tr("Build: {building}", building=name))
    title = label(
        tr("{building}, suits this world", building=name) if quote.suited else name,
        "good" if quote.suited else "strong",
    )
    return row(
        picture(icon(BUILDING_ICONS[quote.building], "warn").pixmap(20)),
        (column(title, note(_effects(quote)), gap=0), 1),
        disable_for(go, quote.refusal),
    )


def _pull_down(game: Game, parent: QWidget, planet: PlanetView, building: Development) -> Part:
    pull = partial(game.attempt, partial(game.commands.pull_down, planet.id, building))
    title = tr("Pull down: {building}", building=building.label)
    confirm = partial(
        ask, parent, title, tr("It makes room for another building. Nothing is refunded."), tr("Pull it down"), pull
    )
    made = button(building.label, confirm, "flat", "close", title)
    made.setAccessibleName(title)
    return made
