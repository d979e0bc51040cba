"""One world: its facts, who holds it and how content it is, and what can be done about it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.career.galaxy import discord, friendlies, holdings, touring
from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.galaxy.state import Tour as Touring
from shockball_desktop.domain.club import Club
from shockball_desktop.galaxy.planets import Planet, Way, in_revolt
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy import ventures
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    Part,
    Segments,
    button,
    column,
    disable_for,
    fact,
    label,
    linked,
    note,
    objection,
    panel,
    picture,
    refill,
    row,
    spinner,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor, days_ahead, people

_CAUSES = {
    "base": "Everywhere",
    "results": "Results",
    "tickets": "Ticket prices",
    "distance": "Distance",
    "presence": "Presence",
    "sway": "Rivals' sway",
    "agents": "Agents",
}


def discord_colour(value: float) -> str:
    return "bad" if value >= RULES.discord.revolt else "warn" if value >= 55 else "good"


def tour_progress(tour: Touring, today: int) -> str:
    step = tr("Next match") if tour.arenas < RULES.touring.arenas or tour.challenge_due else tr("Next wave")
    return tr(
        "{step} {when}. Arenas {arenas} of {all}, waves {waves} of {most}, ultras left {ultras}",
        step=step,
        when=days_ahead(tour.next_day - today).lower(),
        arenas=tour.arenas,
        all=RULES.touring.arenas,
        waves=tour.waves,
        most=RULES.touring.waves,
        ultras=tour.ultras,
    )


def _result(played: Friendly, as_tourists: bool) -> str:
    goals = (played.scored, played.conceded) if as_tourists else (played.conceded, played.scored)
    return f"{goals[0]}–{goals[1]}{'✓' if played.won == as_tourists else '✗'}"


class WorldPanel(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._id = game, 0
        self._about, self._news, self._globe = column(gap=4), column(gap=4), Showcase()
        self.forms: dict[Way, ventures.Venture] = {
            Way.SETTLE: ventures.Settle(game),
            Way.TOUR: ventures.TourVenture(game),
            Way.REVOLT: ventures.Stir(game),
            Way.DEAL: ventures.Buy(game),
        }
        ways = [(Way.TOUR, tr("Tour")), (Way.REVOLT, tr("Revolt")), (Way.DEAL, tr("Deal"))]
        self.way = Segments(ways, lambda _: self.show_world(holdings.find_planet(game.world, self._id)))
        self.stewards = spinner(tr("Stewards"), 0, RULES.discord.most_stewards, 0, self._station)
        tip = tr(
            "Academy staff who live there. Each takes {points:g} off its discord, and adds to its ultras.",
            points=-RULES.discord.per_steward,
        )
        self.give_up = button(tr("Give it up"), self._give_up)
        self._ours = panel(row(label(tr("Stewards"), tip=tip), self.stewards, None, self.give_up))
        self.setLayout(column(self._about, self._news, self._ours, self.way, *self.forms.values(), (self._globe, 1)))
        self.layout().setContentsMargins(0, 0, 4, 0)  # type: ignore[union-attr]

    def show_world(self, planet: Planet) -> None:
        self._id, world, club = planet.id, self._game.world, self._game.club
        holder = world.clubs.get(planet.holder or 0)
        refill(self._about, *self._facts(planet), *(self._standing(planet, holder) if holder else []))
        self._globe.show_picture(partial(globe, planet.id, planet.biosphere), self._game.glow(planet.holder))
        tour = touring.tour_of(world, planet)
        refill(self._news, *(self._tour(planet, tour) if tour else self._expedition(planet)))
        ours, rivals = club is not None and holder is club, club is not None and holder not in (None, club)
        self._ours.setVisible(ours)
        if club and ours:
            self.stewards.blockSignals(True)
            self.stewards.setValue(planet.stewards)
            self.stewards.blockSignals(False)
            disable_for(self.give_up, objection(lambda: holdings.check_own_colony(club, planet)))
        touring_it = tour is not None and club is not None and tour.club == club.id
        self.way.setVisible(rivals and not planet.is_home and not touring_it)
        free = club is not None and holder is None and planet.population and not self._news.count()
        wanted = (
            Way.SETTLE
            if free
            else None
            if not rivals or touring_it
            else Way.REVOLT
            if planet.is_home
            else self.way.value
        )
        for way, form in self.forms.items():
            form.setVisible(way is wanted)
        if wanted:
            self.forms[wanted].offer(planet)

    def _facts(self, planet: Planet) -> list[Part]:
        world, star_map = self._game.world, self._game.world.galaxy.star_map
        kind = tr(
            "{biosphere} world, {star} star",
            biosphere=tr(planet.biosphere.capitalize()),
            star=tr(star_map.kinds[star_map.kind[planet.star]]),
        )
        lines = [label(planet.name, "lead", wrap=True), note(kind)]
        if world.followed and (way := holdings.distance(world, world.followed, planet)):
            lines.append(note(plural("{n:,.0f} light year from home", "{n:,.0f} light years from home", round(way))))
        parts: list[Part] = [
            row(picture(globe(planet.id, planet.biosphere, 64)), (column(None, *lines, None, gap=0), 1), gap=12)
        ]
        if not planet.population:
            return [*parts, note(tr("Nobody lives here, so there are no fans to win."))]
        richness = tr("Income ×{share:g}.", share=RULES.planets.richness[planet.resources])
        parts.append(
            fact(
                tr("People"),
                tr("{people}, {resources}", people=people(planet.population), resources=tr(planet.resources)),
                richness,
            )
        )
        if planet.trait in RULES.origins.traits:
            role, skill = RULES.origins.traits[planet.trait]
            parts.append(
                fact(
                    tr(planet.trait.capitalize()),
                    tr("{role}s, with {skill}", role=tr(role.title()), skill=tr(skill)),
                    tr("The youths that it sends."),
                )
            )
        elif planet.trait in RULES.planets.trade:
            parts.append(
                fact(tr(planet.trait.capitalize()), tr("Income ×{share:g}", share=RULES.planets.trade[planet.trait]))
            )
        return parts

    def _standing(self, planet: Planet, holder: Club) -> list[Part]:
        game, world = self._game, self._game.world
        causes = discord.causes(world, holder, planet, planet.id in discord.stirrers(world))
        lines = [f"{tr(_CAUSES[name])} {points:+.0f}" for name, points in causes.items() if abs(points) >= 0.5]
        level = tr(
            "Heading for {level:.0f}: {causes}.", level=max(0, min(100, sum(causes.values()))), causes=", ".join(lines)
        )
        edges = tr(
            "At {revolt} it pays nothing; at {defection} a colony changes club.",
            revolt=RULES.discord.revolt,
            defection=RULES.discord.defection,
        )
        name = linked(anchor(game.club_name(holder.id), f"club/{holder.id}"), game.go, "strong", wrap=False)
        parts: list[Part] = [
            row(
                label(tr("Home of") if planet.is_home else tr("Follows"), "muted"),
                None,
                picture(game.crest(holder.id, 18)),
                name,
            ),
            marks.meter(
                tr("In revolt") if in_revolt(RULES, planet) else tr("Discord"),
                planet.discord,
                discord_colour(planet.discord),
                f"{level}\n{edges}",
            ),
        ]
        if holder is game.club:
            pays = 0 if in_revolt(RULES, planet) else holdings.income(world, holder, planet)
            parts += [
                note(level),
                fact(tr("Followers"), people(planet.following), tr("More join each week, unless it is in revolt.")),
            ]
            parts.append(
                fact(
                    tr("Pays"), short_credits(pays), tr("A season, by its followers, its resources and your division.")
                )
            )
            if not planet.is_home:
                parts.append(
                    fact(
                        tr("Adds to upkeep"),
                        short_credits(holdings.added_upkeep(world, holder, planet)),
                        tr("A season: what you would save without it."),
                    )
                )
        return parts

    def _expedition(self, planet: Planet) -> list[Part]:
        world = self._game.world
        return [
            note(
                tr(
                    "An expedition of {club} arrives {when}.",
                    club=world.clubs[sent.club].name,
                    when=days_ahead(sent.arrives_day - world.state.day).lower(),
                ),
                "good",
            )
            for sent in world.expeditions.values()
            if sent.planet == planet.id
        ]

    def _tour(self, planet: Planet, tour: Touring) -> list[Part]:
        game, world, club = self._game, self._game.world, self._game.club
        parts: list[Part] = [
            label(tr("{club} on tour", club=world.clubs[tour.club].name), "heading", wrap=True),
            note(tour_progress(tour, world.state.day), ""),
        ]
        played = game.career.archive.arena_matches(planet.id, tour.matches + tour.challenges - tour.challenge_due)
        if played:
            tourists = tour.holder != world.followed
            scores = "  ".join(anchor(_result(one, tourists), f"friendly/{one.id}") for one in played[::-1])
            parts.append(linked(tr("Replays: {scores}", scores=scores), game.go, "muted"))
        if club and tour.holder == club.id:
            chance = 1 - friendlies.chance(world, world.clubs[tour.club], planet, world.coaches[tour.club].on_tour)
            text = tr(
                "Challenge for an arena: {fee}, {chance:.0%}",
                fee=short_credits(RULES.touring.challenge_fee),
                chance=chance,
            )
            challenge = button(text, lambda: game.attempt(lambda: game.galaxy.challenge_arena(planet.id)), "primary")
            challenge.setAccessibleName(tr("Challenge for an arena"))
            parts.append(disable_for(challenge, objection(lambda: touring.check_challenge(world, club, tour))))
        return parts

    def _station(self, stewards: int) -> None:
        self._game.attempt(lambda: self._game.galaxy.station(self._id, stewards))

    def _give_up(self) -> None:
        game, number = self._game, self._id
        cost = tr("Its followers are lost, and anyone may settle it. Its upkeep stops.")
        title = tr("Give up {name}?", name=holdings.find_planet(game.world, number).name)
        ask(self, title, cost, tr("Give it up"), lambda: game.attempt(lambda: game.galaxy.abandon(number)))
