"""What a planet is like, who holds it, and how content it is."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QLabel

from shockball_desktop.app.queries.galaxy.planets import DiscordOutlook, OwnPlanet, PlanetReport
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.app.vocabulary import Assignment
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.links import ClubLink, Page, PlayerLink
from shockball_desktop.domain.player import skill_word
from shockball_desktop.domain.realms import Development
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.labels import biosphere_label, cause_label, resources_label, star_label, trait_label
from shockball_desktop.galaxy.planets import lesson
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed, sentences, short_credits
from shockball_desktop.text.translate import Phrase, from_data, plural, tr
from shockball_desktop.ui.galaxy.globes import built_globe
from shockball_desktop.ui.galaxy.wording import (
    buildings_label,
    discord_colour,
    gift_effect,
    region_effect,
    wonder_effect,
    wonder_name,
)
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import RIGHT, Part, button, column, fact, label, linked, note, picture, row
from shockball_desktop.ui.words import anchor, people

_NATIVES = 3
_YOUTHS = {
    Role.CENTER: Phrase("Breeds Centers good at {skill}"),
    Role.WING: Phrase("Breeds Wings good at {skill}"),
    Role.GUARD: Phrase("Breeds Guards good at {skill}"),
}


def planet_facts(game: Game, report: PlanetReport) -> list[Part]:
    planet = report.planet
    kind = f"{biosphere_label(planet.biosphere)} · {star_label(report.star_kind)}"
    lines = [label(planet.name, "lead", wrap=True), note(kind)]
    if report.distance and report.reach:
        far = plural("{n:,} light year from home", "{n:,} light years from home", round(report.distance))
        lines.append(
            note(
                tr("{far}, or {n:,} by relay", far=far, n=round(report.reach))
                if report.reach < report.distance - 1
                else far
            )
        )
    heading = row(picture(built_globe(planet, 72)), (column(None, *lines, None, gap=0), 1), gap=12)
    parts = [heading, *_wonder(game.queries.rules, planet), *_people(game.queries.rules, planet), _region(game, planet)]
    parts += _natives(game, report.natives)
    if planet.holder and report.discord:
        parts += _standing(game, planet, planet.holder, report.discord)
        if report.own:
            calmed = report.own.stewards and not report.discord.alarming
            parts += [*([note(_heading_for(report.discord))] if calmed else []), *_accounts(report.own)]
    return parts


def _people(rules: Ruleset, planet: PlanetView) -> list[Part]:
    if not planet.population:
        return [note(tr("Nobody lives here, so there are no fans to win."))]
    richness = tr("Income ×{share:g}.", share=rules.planets.richness[planet.resources])
    parts: list[Part] = [
        fact(tr("People"), f"{people(planet.population)} · {resources_label(planet.resources)}", richness)
    ]
    if planet.gift:
        parts.append(note(tr("{gift}: {effect}", gift=planet.gift.label, effect=gift_effect(rules, planet)), "good"))
    if planet.trait in rules.origins.traits:
        role, skill = rules.origins.traits[planet.trait]
        youths = _YOUTHS[role](skill=skill_word(skill))
        parts.append(note(tr("{gift}: {effect}", gift=trait_label(planet.trait), effect=youths)))
    if planet.teaches:
        lessons = [lesson(rules, Development.ACADEMY, level + 1) for level in range(rules.realms.levels)]
        teaches = tr(
            "An academy here gives all your players +{points:g} {skill}, and +{most:g} at its highest level.",
            points=lessons[0],
            most=add_up(lessons),
            skill=skill_word(planet.teaches),
        )
        parts.append(note(teaches, "good"))
    if planet.slots:
        built = buildings_label(planet) or tr("None")
        count = tr("{built} ({used} of {slots})", built=built, used=planet.slots_used, slots=planet.slots)
        tip = tr("They stay when the world changes hands, but a tour or a revolt takes a level off each.")
        parts.append(row(label(tr("Buildings"), "muted", tip), (_right(count), 1)))
    return parts


def _right(text: str) -> QLabel:
    made = note(text, "strong")
    made.setAlignment(RIGHT)
    return made


def _wonder(rules: Ruleset, planet: PlanetView) -> list[Part]:
    held = plural(
        "The Core holds this world. It lets go after {n} season, or when a champion beats one of its guardians.",
        "The Core holds this world. It lets go after {n} seasons, or when a champion beats one of its guardians.",
        rules.envoys.seasons_held,
    )
    taken = [note(held, "error")] * planet.taken
    if not planet.wonder:
        return [*taken]
    name = label(f"★ {wonder_name(rules, planet.wonder)}", "warn", from_data(rules.wonders[planet.wonder].about))
    return [*taken, name, note(wonder_effect(rules, planet.wonder), "good")]


def _region(game: Game, planet: PlanetView) -> Part:
    standing = game.queries.realms.regions()[planet.region - 1]
    leader = tr("{club} lead it.", club=game.club_name(standing.leader)) if standing.leader else tr("Nobody leads it.")
    gains = tr("Its leader gains this: {benefits}.", benefits=region_effect(game.queries.rules, planet.region))
    return fact(tr("Region"), planet.region.label, sentences(leader, gains))


def _natives(game: Game, natives: tuple[int, ...]) -> list[Part]:
    names = ", ".join(anchor(game.player(one).name, PlayerLink(one)) for one in natives[:_NATIVES])
    return [linked(tr("Born here: {names}", names=names), game.go, "muted")] if natives else []


def _standing(game: Game, planet: PlanetView, holder: int, outlook: DiscordOutlook) -> list[Part]:
    rules = game.queries.rules
    edges = tr(
        "At {revolt} it pays nothing; at {defection} a colony changes club.",
        revolt=rules.discord.revolt,
        defection=rules.discord.defection,
    )
    name = linked(anchor(game.club_name(holder), ClubLink(holder)), game.go, "strong", wrap=False)
    return [
        row(
            label(tr("Home of") if planet.is_home else tr("Follows"), "muted"),
            None,
            picture(game.crest(holder, 18)),
            name,
        ),
        marks.meter(
            tr("In revolt") if planet.in_revolt else tr("Discord"),
            planet.discord,
            discord_colour(rules, planet.discord),
            f"{_heading_for(outlook)}\n{edges}",
        ),
    ]


def threat(game: Game, report: PlanetReport) -> list[Part]:
    """To one of the user's worlds whose discord is high or rising, with what he can do about it."""
    rules, outlook = game.queries.rules, report.discord
    if not (report.own and outlook and outlook.alarming):
        return []
    now = tr("Discord on {name} is {level}.", name=report.planet.name, level=int(report.planet.discord))
    parts: list[Part] = [
        note(sentences(now, _heading_for(outlook)), "error" if outlook.level >= rules.discord.revolt else "warn")
    ]
    if outlook.stirrers:
        clubs = escape(listed(map(game.club_name, outlook.stirrers)))
        stirred = tr("It is being stirred up by {clubs}. A truce would stop that.", clubs=clubs)
        parts.append(linked(sentences(stirred, anchor(tr("See your rivals"), Page.RIVALS)), game.go))
        parts.append(_guard(game))
    return [*parts, note(tr("Each steward takes off {points:g}.", points=-rules.discord.per_steward))]


def _guard(game: Game) -> Part:
    agent, points = game.queries.staff.agent(), -game.queries.rules.discord.guarded
    if agent.orders.assignment is not Assignment.GUARD:
        order = partial(game.attempt, partial(game.commands.assign_agent, Assignment.GUARD))
        return button(tr("Put your agent on guard: −{points:g}", points=points), order, icon="shield-account")
    if agent.from_monday:
        return note(tr("Your agent goes on guard on Monday, which will take off {points:g}.", points=points), "good")
    return note(tr("Your agent is on guard."), "good")


def _heading_for(outlook: DiscordOutlook) -> str:
    causes = [
        tr("{cause} {points:+.0f}", cause=cause_label(name), points=points)
        for name, points in outlook.causes
        if abs(points) >= 0.5
    ]
    return tr("Heading for {level:.0f}: {causes}.", level=outlook.level, causes=listed(causes))


def _accounts(own: OwnPlanet) -> list[Part]:
    parts: list[Part] = [
        fact(tr("Followers"), people(own.following), tr("More join each week, unless it is in revolt.")),
        fact(tr("Pays"), short_credits(own.pays), tr("A season, by its followers, its resources and your division.")),
    ]
    if own.upkeep is not None and own.added_upkeep is not None:
        costs = tr(
            "{own}, and {more} on the others",
            own=short_credits(own.upkeep),
            more=short_credits(own.added_upkeep - own.upkeep),
        )
        parts.append(fact(tr("Upkeep"), costs, tr("A season. Each colony makes every other one dearer.")))
    return parts
