"""What a planet is like, who holds it, and how content it is."""

from shockball_desktop.app.queries.galaxy.planets import DiscordOutlook, OwnPlanet, PlanetReport
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.domain.player import skill_label
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.labels import biosphere_label, cause_label, resources_label, star_label, trait_label
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.wording import discord_colour
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import Part, column, fact, label, linked, note, picture, row
from shockball_desktop.ui.words import anchor, people

_YOUTHS = {
    Role.CENTER: Phrase("Centers, with {skill}"),
    Role.WING: Phrase("Wings, with {skill}"),
    Role.GUARD: Phrase("Guards, with {skill}"),
}


def planet_facts(game: Game, report: PlanetReport) -> list[Part]:
    planet = report.planet
    kind = f"{biosphere_label(planet.biosphere)} · {star_label(report.star_kind)}"
    lines = [label(planet.name, "lead", wrap=True), note(kind)]
    if report.distance:
        lines.append(note(plural("{n:,} light year from home", "{n:,} light years from home", round(report.distance))))
    heading = row(picture(globe(planet.id, planet.biosphere, 64)), (column(None, *lines, None, gap=0), 1), gap=12)
    parts = [heading, *_people(game.queries.rules, planet)]
    if planet.holder and report.discord:
        parts += _standing(game, planet, planet.holder, report.discord)
        parts += [note(_heading_for(report.discord)), *_accounts(report.own)] if report.own else []
    return parts


def _people(rules: Ruleset, planet: PlanetView) -> list[Part]:
    if not planet.population:
        return [note(tr("Nobody lives here, so there are no fans to win."))]
    richness = tr("Income ×{share:g}.", share=rules.planets.richness[planet.resources])
    parts: list[Part] = [
        fact(tr("People"), f"{people(planet.population)} · {resources_label(planet.resources)}", richness)
    ]
    if planet.trait in rules.origins.traits:
        role, skill = rules.origins.traits[planet.trait]
        youths = _YOUTHS[role](skill=skill_label(skill))
        parts.append(fact(trait_label(planet.trait), youths, tr("The youths that it sends.")))
    elif planet.trait in rules.planets.trade:
        parts.append(fact(trait_label(planet.trait), tr("Income ×{share:g}", share=rules.planets.trade[planet.trait])))
    return parts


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
    if own.added_upkeep is not None:
        saved = tr("A season: what you would save without it.")
        parts.append(fact(tr("Adds to upkeep"), short_credits(own.added_upkeep), saved))
    return parts
