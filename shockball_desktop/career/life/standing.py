"""How the user's player stands with his manager, his team-mates and the fans, and what that does for him."""

from typing import Any

from shockball_desktop.career.life.state import Change, Life
from shockball_desktop.career.people.bosses import report_on_boss, rival_at
from shockball_desktop.career.people.club_state import Manner
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.life import Gauge, Luxury
from shockball_desktop.domain.player import Player
from shockball_desktop.match.setup import Hero
from shockball_desktop.text.translate import tr

_REMEMBERED = 40


def playing(world: World) -> Player:
    """His player. Raises the reason why the user has no career as one today."""
    if not world.as_player:
        raise Refusal(tr("That is for a career as a player."), tr("You are a manager."))
    if world.me is None:
        raise Refusal(tr("You have retired from playing."), tr("Take a job, or found a club."))
    return world.me


def club_of(world: World) -> Club:
    if (club := playing(world).club) is None:
        raise Refusal(tr("You have no club."), tr("Sign for one first."))
    return world.clubs[club]


def level(world: World, gauge: Gauge) -> float:
    found: float = getattr(world.life, gauge)
    return found


def change(world: World, gauge: Gauge, factor: Factor) -> None:
    life = world.life
    if size := round(factor.size):
        setattr(life, gauge, clamp(level(world, gauge) + size))
        life.changes = [*life.changes, Change(gauge, factor._replace(size=size), world.state.day)][-_REMEMBERED:]


def effect_of(world: World, luxury: Luxury) -> float:
    return world.life.owned.get(luxury, 0) * world.rules.luxuries[luxury].effect


def usual_level(world: World, gauge: Gauge) -> float:
    """What it drifts back to."""
    usual: float = getattr(world.rules.standing, gauge, 0.0)
    return clamp(usual + effect_of(world, Luxury.FAN_CLUB) * (gauge is Gauge.POPULARITY))


def recovery(world: World) -> float:
    """The strain that passes in a week."""
    return world.rules.standing.recovery + effect_of(world, Luxury.POD)


def drift(world: World) -> None:
    """A week's worth."""
    life = world.life
    for gauge in (Gauge.TRUST, Gauge.MATES, Gauge.POPULARITY):
        now = level(world, gauge)
        setattr(life, gauge, round(now + world.rules.standing.drift * (usual_level(world, gauge) - now), 1))
    life.strain = clamp(life.strain - recovery(world))


def favour(world: World) -> float:
    """What the manager adds to his rating, when he picks a team."""
    return world.rules.standing.favour * (world.life.trust - world.rules.standing.trust)


def sought(world: World) -> float:
    """The chance that a team-mate picks him out with a pass."""
    least, most = world.rules.standing.sought
    return least + (most - least) * world.life.mates / 100


def most_energy(world: World) -> float:
    return 100 - world.rules.standing.drain * world.life.strain


def injury_risk(world: World) -> float:
    """In a week."""
    return world.rules.standing.injury * (world.life.strain / 100) ** 2


def hero_at(world: World, club: int) -> Hero | None:
    """As a match takes him, if he plays for this club."""
    if not (world.as_player and world.me and world.me.club == club):
        return None
    return Hero(world.me.id, favour(world), sought(world), effect_of(world, Luxury.RIG) / 100)


def meet_manager(world: World) -> None:
    """Each morning. A new manager starts half way between the old one's opinion and none."""
    life, room = world.life, world.boardrooms.get(playing(world).club or 0)
    if room and room.manager and room.manager != life.boss:
        if life.boss:
            change(world, Gauge.TRUST, Factor(Cause.NEW_MANAGER, (world.rules.standing.trust - life.trust) / 2))
            report_on_boss(world, "your-new-manager", room.club, player=world.manager.player)
        else:
            in_character(world, "welcome-to-the-club")
        life.boss = room.manager


def start_afresh(world: World) -> None:
    """He has left his club."""
    life, rules = world.life, world.rules.standing
    life.trust, life.mates, life.boss, life.companion = rules.trust, rules.mates, None, None
    life.captain, life.left_out, life.approaches, life.at_home = False, False, [], []
    life.changes = [one for one in life.changes if one.gauge not in (Gauge.TRUST, Gauge.MATES)]


def go_on_loan(world: World) -> None:
    """His own club remembers him as he was."""
    kept = [world.life.trust, world.life.mates]
    start_afresh(world)
    world.life.at_home = kept


def come_back(world: World) -> None:
    """His own manager has followed his marks."""
    life, rules, me, kept = world.life, world.rules.standing, playing(world), world.life.at_home
    start_afresh(world)
    (life.trust, life.mates), life.boss = kept, world.boardrooms[me.club or 0].manager
    impression = rules.on_loan * (me.form - rules.par) if me.form else 0.0
    change(world, Gauge.TRUST, Factor(Cause.MARK, impression))
    in_character(world, "back-from-a-good-loan" if impression > 0 else "back-from-a-poor-loan")


def review_captaincy(world: World) -> None:
    life, rules, me = world.life, world.rules.standing, playing(world)
    regard = min(life.trust, life.mates)
    if life.captain and regard < rules.deposed:
        life.captain = False
        report_on_boss(world, "you-lose-the-armband", me.club or 0, player=me.id)
    elif not life.captain and me.club and regard >= rules.captain and me.club_games >= rules.captain_matches:
        life.captain = True
        report_on_boss(world, "you-are-captain", me.club, player=me.id)


def own_look(world: World) -> int:
    """The seed of his face, in any career."""
    return next((life.look for life in world.in_memory(Life).values() if life.look), world.manager.player)


def in_character(world: World, story: str, **fields: Any) -> None:
    """A letter from his manager. Its wordings are in the order of `Manner`."""
    club = club_of(world)
    if boss := rival_at(world, club.id):
        wording = list(Manner).index(boss.manner)
        report_on_boss(world, story, club.id, wording=wording, player=world.manager.player, **fields)
