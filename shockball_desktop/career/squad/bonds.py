"""Partners, friends, feuds and mentors."""

from collections.abc import Mapping, Sequence

from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import achievements
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.factors import Cause
from shockball_desktop.career.squad.state import Bond, Tie
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.events import BOT
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of
from shockball_desktop.text.translate import tr


def match_bonds(world: World, club: Club) -> tuple[tuple[int, int, float], ...]:
    """As a `Team` takes them."""
    return tuple([(bond.first, bond.second, match_share(world.rules, bond)) for bond in world.rooms[club.id].bonds])


def match_share(rules: Ruleset, bond: Bond) -> float:
    """What each of the two gains, if they start in the same stack."""
    return rules.modifiers.feud if bond.tie is Tie.FEUD else rules.modifiers.bond * bond.strength / 100


def play_together(world: World, club: int, eight: Sequence[int]) -> None:
    """`eight` are the ids of those who started, by place."""
    rules, room = world.rules, world.rooms[club]
    pairs = {(min(pair), max(pair)) for pair in zip(eight[:SLOTS], eight[SLOTS:], strict=True) if BOT not in pair}
    known = {(min(bond.first, bond.second), max(bond.first, bond.second)): bond for bond in room.bonds}
    for pair in sorted(pairs):
        if (bond := known.get(pair)) is None:
            room.bonds.append(bond := Bond(*pair, Tie.PARTNERS, 0.0))
        if bond.tie is not Tie.FEUD:
            pace = 1 + add_up([effects_of(rules, world.players[one].traits).bonding for one in pair])
            bond.strength = round(clamp(bond.strength + rules.bonds.per_match * max(0.0, pace)), 1)
            if bond.tie is Tie.PARTNERS and bond.strength >= rules.bonds.friends_from:
                tie(world, club, *pair, Tie.FRIENDS)
    for pair, bond in known.items():
        if bond.tie is Tie.PARTNERS and pair not in pairs:
            bond.strength = round(max(0.0, bond.strength - rules.bonds.fade), 1)
    room.bonds = [bond for bond in room.bonds if bond.strength or bond.tie is not Tie.PARTNERS]


def draw_closer(world: World, club: int, first: int, second: int, points: float) -> None:
    """Time spent together off the field. It wears a feud down."""
    room = world.rooms[club]
    if (bond := room.bond_between(first, second)) is None:
        room.bonds.append(bond := Bond(first, second, Tie.PARTNERS, 0.0))
    bond.strength = clamp(bond.strength + (-points if bond.tie is Tie.FEUD else points))
    if bond.tie is Tie.PARTNERS and bond.strength >= world.rules.bonds.friends_from:
        tie(world, club, first, second, Tie.FRIENDS)


def quarrel(world: World, club: int, marks: Mapping[int, float], match: int) -> None:
    """After a heavy defeat, a quarrelsome player may blame whoever played worst."""
    rules, rng = world.rules, world.rng("quarrel", club)
    players = [world.players[one] for one in marks if one != world.manager.player]
    for player in players:
        if rng.random() < rules.bonds.quarrel * effects_of(rules, player.traits).quarrels:
            blamed = min((one for one in players if one is not player), key=lambda one: marks[one.id], default=None)
            if blamed and not any(bond.tie is Tie.FEUD for bond in world.rooms[club].bonds_of(player.id)):
                tie(world, club, player.id, blamed.id, Tie.FEUD, match)
                return


def tie(world: World, club: int, first: int, second: int, kind: Tie | None, match: int | None = None) -> None:
    """Make two players friends, enemies, or mentor and pupil. With None, they make peace."""
    rules, room = world.rules, world.rooms[club]
    old = room.bond_between(first, second)
    was = old.tie if old else None
    if was is kind or (kind is None and was is not Tie.FEUD):
        return
    room.bonds = [bond for bond in room.bonds if bond is not old]
    if was is Tie.FEUD:
        room.drop(Cause.OLD_QUARREL, first, second)
        report(world, "feud-ended", club, player=first, other=second)
        achievements.count(world, club, Feat.FEUDS_ENDED)
    if kind is None:
        return
    kept = old.strength if old and was is not Tie.FEUD else 0.0
    strength = {Tie.FEUD: rules.bonds.feud, Tie.FRIENDS: max(kept, rules.bonds.friends_from / 2)}.get(kind, kept)
    room.bonds.append(Bond(first, second, kind, strength))
    story = {Tie.FEUD: "blame" if match else "feud-began", Tie.FRIENDS: "friendship"}.get(kind, "mentor-found")
    report(world, story, club, player=first, other=second, match=match)
    if kind is Tie.FRIENDS:
        achievements.count(world, club, Feat.FRIENDSHIPS)


def tend_bonds(world: World) -> None:
    """Each Sunday night: feuds cool, pupils grow up, and mentors find new ones."""
    rules = world.rules.bonds
    for club, room in world.rooms.items():
        for bond in room.bonds[:]:
            if bond.tie is Tie.FEUD:
                bond.strength = max(0.0, bond.strength - rules.fade)
                if not bond.strength:
                    tie(world, club, bond.first, bond.second, None)
            elif bond.tie is Tie.MENTOR and world.players[bond.second].age > rules.pupil_age:
                tie(world, club, bond.first, bond.second, Tie.FRIENDS)
        _find_pupils(world, club)


def check_mentor(world: World, pupil: Player, mentor: Player) -> None:
    rules, room = world.rules.bonds, world.rooms[pupil.club or 0]
    if pupil.age > rules.pupil_age:
        raise Refusal(
            tr("{player} is too old for a mentor.", player=pupil.name),
            tr("A pupil is {age} or younger.", age=rules.pupil_age),
        )
    if mentor.age < rules.mentor_age or mentor is pupil:
        raise Refusal(
            tr("{player} is too young to be a mentor.", player=mentor.name),
            tr("A mentor is {age} or older.", age=rules.mentor_age),
        )
    if any(bond.tie is Tie.MENTOR and bond.other(mentor.id) != pupil.id for bond in room.bonds_of(mentor.id)):
        raise Refusal(tr("{player} already has a pupil.", player=mentor.name), tr("A mentor takes only one."))
    if (bond := room.bond_between(pupil.id, mentor.id)) and bond.tie is Tie.FEUD:
        raise Refusal(tr("{player} and {other} are not speaking.", player=mentor.name, other=pupil.name))


def set_mentor(world: World, pupil: Player, mentor: Player | None) -> None:
    """Both play for one club. His old mentor is left as a partner."""
    if mentor:
        check_mentor(world, pupil, mentor)
    for bond in world.rooms[pupil.club or 0].bonds_of(pupil.id):
        if bond.tie is Tie.MENTOR and bond.second == pupil.id:
            bond.tie = Tie.PARTNERS
    if mentor:
        tie(world, pupil.club or 0, mentor.id, pupil.id, Tie.MENTOR)


def mentoring(world: World, club: int) -> dict[int, float]:
    """What is added to the growth of each pupil."""
    mentored = (bond for bond in world.rooms[club].bonds if bond.tie is Tie.MENTOR)
    return {bond.second: mentor_share(world.rules, world.players[bond.first]) for bond in mentored}


def mentor_share(rules: Ruleset, mentor: Player) -> float:
    return max(rules.bonds.mentoring, effects_of(rules, mentor.traits).mentoring)


def _find_pupils(world: World, club: int) -> None:
    rules, room = world.rules, world.rooms[club]
    for mentor in world.squads[club]:
        if mentor.age >= rules.bonds.mentor_age and effects_of(rules, mentor.traits).mentoring:
            busy = {one for bond in room.bonds if bond.tie is Tie.MENTOR for one in (bond.first, bond.second)}
            busy |= {bond.other(mentor.id) for bond in room.bonds_of(mentor.id) if bond.tie is not Tie.PARTNERS}
            youths = [
                one
                for one in world.squads[club]
                if one.age <= rules.bonds.pupil_age and one.id not in {*busy, mentor.id}
            ]
            if youths and mentor.id not in busy:
                tie(world, club, mentor.id, min(youths, key=lambda youth: youth.age).id, Tie.MENTOR)
