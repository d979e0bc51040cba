"""The user's place in his manager's team, and what he can ask of him."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.dilemmas import talks
from shockball_desktop.career.dilemmas.model import Talk
from shockball_desktop.career.life import moves, place, standing
from shockball_desktop.career.life.place import Omission
from shockball_desktop.career.players.training import as_on
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, Player, skill_word
from shockball_desktop.domain.tactics import SLOTS, STACKED
from shockball_desktop.match.setup import Team
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, tr

_REASONS = {
    Omission.INJURED: Phrase("You will not be back in time."),
    Omission.BANNED: Phrase("You are banned."),
    Omission.SHAPE: Phrase("His formation has no place for a {role}."),
    Omission.OUTRATED: Phrase("The manager rates {other} {gap:.1f} above you."),
    Omission.DISTRUSTED: Phrase("You are better than {other}, but the manager does not trust you."),
    Omission.TIRED: Phrase("You are better than {other}, but he is fresher."),
    Omission.PROMISED: Phrase("You are better than {other}, but he has been promised the place."),
    Omission.ROTATED: Phrase("The manager is not picking his best players, so {other} plays."),
}


class Line(StrEnum):
    STARTER = "starter"
    SECOND = "second"
    """He shares a stack with a starter, and comes on whenever that player tires."""
    RESERVE = "reserve"
    OUT = "out"

    @property
    def label(self) -> str:
        return {"starter": tr("Starter"), "second": tr("Second line"), "reserve": tr("Reserve"), "out": tr("Left out")}[
            self
        ]


@dataclass(frozen=True, slots=True)
class Rung:
    player: int
    rating: float
    """In the user's role, as the manager sees it."""
    lead: float
    """Over the user."""
    form: float
    line: Line | None
    promised: bool


@dataclass(frozen=True, slots=True)
class PlaceView:
    line: Line | None
    """In the next match, as things stand. None if the season has no more."""
    reason: str
    task: str
    """What the manager wants to see in that match."""
    advice: str
    """What would take him higher."""
    owed_starts: int
    ladder: tuple[Rung, ...]


@dataclass(frozen=True, slots=True)
class Requests:
    cannot_talk: str
    cannot_loan: str
    cannot_transfer: str
    transfer_cost: int
    """In trust."""
    is_captain: bool
    club_games: int


class PlaceQueries(Subject):
    def get(self) -> PlaceView:
        world = self._world
        me, club = standing.playing(world), standing.club_of(world)
        fixture = world.next_fixture(club.id)
        chosen = place.selection_for(world, fixture) if fixture else None
        squad = [as_on(world, one, fixture.day) if fixture else one for one in world.squads[club.id]]
        ladder = _ladder(world, next(one for one in squad if one.id == me.id), squad, chosen.team if chosen else None)
        if fixture is None or chosen is None:
            return PlaceView(None, "", "", "", 0, ladder)
        deed, count = place.task_for(world, fixture)
        line = _line(chosen.place)
        return PlaceView(
            line, _reason(me, chosen), deed.counted(count), _advice(world, me, line, ladder), me.owed_starts, ladder
        )

    def requests(self) -> Requests:
        world = self._world
        me, club = standing.playing(world), standing.club_of(world)
        return Requests(
            refusal_of(partial(talks.check_talk, world, club, Talk.MANAGER)),
            refusal_of(partial(moves.check_request, world, loan=True)),
            refusal_of(partial(moves.check_request, world, loan=False)),
            round(moves.request_cost(world, loan=False)),
            world.life.captain,
            me.club_games,
        )


def _line(number: int | None) -> Line:
    return Line.OUT if number is None else list(Line)[min(2, number // SLOTS)]


def _reason(me: Player, chosen: place.Selection) -> str:
    if chosen.omission:
        return _REASONS[chosen.omission](
            role=me.role.label, other=getattr(chosen.other, "name", ""), gap=max(0.1, chosen.gap)
        )
    partner = chosen.team.players[((chosen.place or 0) + SLOTS) % STACKED]
    return tr("You share a stack with {name}, and take turns as you tire.", name=partner.name) if partner else ""


def _ladder(world: World, me: Player, squad: list[Player], team: Team | None) -> tuple[Rung, ...]:
    """Those of his role, and anyone else who is picked in it, as they will be on the day."""
    places = {one.id: number for number, one in enumerate(team.players if team else ()) if one}
    roles = team.tactics.formation.roles * 2 if team else ()
    mine, rungs = me.rating(me.role) + standing.favour(world), []
    for one in squad:
        number = places.get(one.id)
        if one is me or (roles[number] if number is not None and number < STACKED else one.role) is me.role:
            rating = mine if one is me else place.rating_as(world, me.role, one)
            rungs.append(
                Rung(one.id, rating, rating - mine, one.form, _line(number) if team else None, bool(one.owed_starts))
            )
    return tuple(sorted(rungs, key=lambda rung: -rung.rating))


def _advice(world: World, me: Player, line: Line, ladder: tuple[Rung, ...]) -> str:
    above = [
        one
        for one in ladder
        if one.lead > 0 and one.line and list(Line).index(one.line) < min(2, list(Line).index(line))
    ]
    if not above:
        return tr("You are a first choice. Keep your marks up, and the place is yours.") if line is Line.STARTER else ""
    gap, skills = above[-1].lead, listed(skill_word(SKILLS[one]) for one in ROLE_SKILLS[me.role])
    return tr(
        "To pass {name}, your rating must rise by {gap:.1f}. It rises by 1 for every 4 points that you gain among "
        "{skills}, and each time that the manager's trust rises by {trust:.0f}. It already counts your drills until "
        "the next match.",
        name=world.players[above[-1].player].name,
        gap=max(0.1, gap),
        skills=skills,
        trust=1 / max(0.01, world.rules.standing.favour),
    )
