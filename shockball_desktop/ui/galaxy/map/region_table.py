"""Who leads each region, what it gives, and how far you are from leading it."""

from collections.abc import Callable

from shockball_desktop.app.queries.galaxy.realms import RegionStanding
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.wording import region_effect
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, button, column, label, note, picture, row
from shockball_desktop.ui.words import as_tip


def region_lines(game: Game, show: Callable[[RegionStanding], object]) -> list[Part]:
    """Those in which the user has most colonies first."""
    rules = game.queries.rules
    about = plural(
        "The club with the most colonies in a region leads it, if it has at least {n}.",
        "The club with the most colonies in a region leads it, if it has at least {n}.",
        rules.realms.least_to_lead,
    )
    standings = sorted(game.queries.realms.regions(), key=lambda one: -one.own_colonies)
    return [note(about), *(_line(game, one, show) for one in standings), None]


def _line(game: Game, standing: RegionStanding, show: Callable[[RegionStanding], object]) -> Part:
    name = standing.region.label
    if standing.needed == 0:
        status = label(tr("You lead"), "good")
    elif standing.needed and standing.own_colonies:
        status = label(plural("{n} more to lead", "{n} more to lead", standing.needed), "warn")
    else:
        status = label()
    crest = picture(game.crest(standing.leader, 24)) if standing.leader else label()
    crest.setFixedWidth(24)
    if standing.leader:
        held = plural(
            "{club} lead, with {n} colony.",
            "{club} lead, with {n} colonies.",
            standing.leaders_colonies,
            club=game.club_name(standing.leader),
        )
        crest.setToolTip(as_tip(held))
    about = column(
        row(label(name, "strong"), None, status), note(region_effect(game.queries.rules, standing.region)), gap=0
    )
    return row(
        crest, (about, 1), button("", lambda: show(standing), "flat", "magnify", tr("Show {region}", region=name))
    )
