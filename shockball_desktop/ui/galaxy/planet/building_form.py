"""What could be built on one of your colonies, with what each would do."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.ventures import BuildQuote
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy.labels import benefits_label
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.globes import BUILDING_ICONS
from shockball_desktop.ui.galaxy.wording import building_label, relay_effect, works_progress
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import icon
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, label, note, picture, row
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend


def building_parts(game: Game, parent: QWidget, planet: PlanetView) -> list[Part]:
    """The best first. A full world also offers to make room."""
    if planet.is_home:
        return []
    if planet.rising:
        return [note(works_progress(planet), "warn")]
    quotes = sorted(game.queries.ventures.buildings(planet.id), key=lambda one: -one.gain)
    lines = [_offer(game, parent, planet, one, best=one is quotes[0] and one.gain > 0) for one in quotes]
    barred = [note(quotes[0].refusal, "error")] if quotes and quotes[0].refusal else []
    parts = [label(tr("Build here"), "heading"), *barred, *lines] if quotes else []
    if (standing := dict.fromkeys(planet.built)) and len(standing) >= planet.slots:
        parts.append(row(*(_pull_down(game, parent, planet, one) for one in standing), None, gap=2))
    return parts


def _effects(quote: BuildQuote) -> str:
    said = [
        tr("{sum} a season", sum="+" + short_credits(round(quote.pays, -4))) if quote.pays >= 5000 else "",
        relay_effect() if quote.building is Development.RELAY and quote.level == 1 else "",
        benefits_label(dict(quote.perks)),
        tr("Harder to tour") if quote.ultras else "",
    ]
    return "; ".join(filter(None, said))


def _offer(game: Game, parent: QWidget, planet: PlanetView, quote: BuildQuote, *, best: bool) -> Part:
    name = building_label(quote.building, quote.level) if quote.level > 1 else quote.building.label
    horizon = round(game.queries.rules.planners.horizon)
    takes = plural(
        "{n} staff, {weeks}", "{n} staff, {weeks}", quote.staff, weeks=plural("{n} week", "{n} weeks", quote.weeks)
    )
    terms = sentences(
        plural(
            "It takes {cost} and {n} staff, and then {upkeep} a season.",
            "It takes {cost} and {n} staff, and then {upkeep} a season.",
            quote.staff,
            cost=short_credits(quote.cost),
            upkeep=short_credits(quote.upkeep),
        ),
        plural("It opens in {n} week.", "It opens in {n} weeks.", quote.weeks),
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
        build = partial(
            game.attempt, partial(game.commands.develop, planet.id, quote.building), tr("The builders have begun.")
        )
        cash = CashNote(game).count(quote.cost, running=int(quote.upkeep))
        ask_to_spend(
            parent, tr("{building} on {planet}", building=name, planet=planet.name), terms, cash, tr("Build"), build
        )

    go = button(short_credits(quote.cost), confirm, "primary" if best else "", tip=terms)
    go.setAccessibleName(tr("Build: {building}", building=name))
    suited = quote.suited and quote.level == 1
    title = label(tr("{building}, suits this world", building=name) if suited else name, "good" if suited else "strong")
    return row(
        picture(icon(BUILDING_ICONS[quote.building], "warn").pixmap(20)),
        (column(title, note(_effects(quote)), note(takes), gap=0), 1),
        disable_for(go, quote.refusal),
    )


def _pull_down(game: Game, parent: QWidget, planet: PlanetView, building: Development) -> Part:
    pull = partial(game.attempt, partial(game.commands.pull_down, planet.id, building))
    title = tr("Pull down: {building}", building=building.label)
    confirm = partial(
        ask,
        parent,
        title,
        tr("All of its levels go, which makes room for another building. Nothing is refunded."),
        tr("Pull it down"),
        pull,
    )
    made = button(building.label, confirm, "flat", "close", title)
    made.setAccessibleName(title)
    return made
