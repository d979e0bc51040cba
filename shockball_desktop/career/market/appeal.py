"""What a free agent likes and dislikes about a club's offer, apart from its price."""

from shockball_desktop.career.market.demands import would_start
from shockball_desktop.career.people.bosses import boss_of
from shockball_desktop.career.people.factors import Cause, Factor, total
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Pledge
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.staff import Talent
from shockball_desktop.domain.wants import Want


def attractions(world: World, club: Club, player: Player, seasons: int, pledge: Pledge | None) -> list[Factor]:
    """Each is a per cent that he adds to the price. None of them counts in a renewal, which has no rival."""
    rules, want = world.rules.appeal, player.want
    if club.id in (player.club, player.reserved_by):
        return []
    starts = pledge is Pledge.PLACE or would_start(world, club.id, player)
    found = [
        (Cause.WOULD_PLAY, rules.starting if starts else -rules.starting, Want.MINUTES),
        (
            Cause.DIVISION,
            world.by_division((rules.per_division, 0.0, -rules.per_division), club.division),
            Want.WINNING,
        ),
        (Cause.HOME, rules.home * (player.home_club == club.id), Want.HOME),
        (Cause.PROMISE, rules.promotion * (pledge is Pledge.PROMOTION and want is Want.WINNING), Want.WINNING),
        (Cause.SECURITY, rules.security * (seasons - 1) * (player.age >= world.rules.deals.veteran), None),
    ]
    if boss := boss_of(world, club.id):
        found.append((Cause.REPUTATION, rules.reputation * (boss.reputation / 50 - 1), None))
    weight = rules.mercenary if want is Want.MONEY else 1.0
    factors = [
        Factor(cause, round(size * weight * (rules.wanted if want is best else 1))) for cause, size, best in found
    ]
    if (friend := world.players.get(player.old_friend or 0)) and friend.club == club.id:
        factors.append(Factor(Cause.FRIEND, round(rules.friend * weight), friend.name))
    factors.append(Factor(Cause.AGENT, round(100 * world.talent(club.id, Talent.PERSUASION))))
    return [factor for factor in factors if factor.size]


def appeal_of(world: World, club: Club, player: Player, seasons: int = 1, pledge: Pledge | None = None) -> int:
    return int(clamp(total(attractions(world, club, player, seasons, pledge)), -90, 1000))


def price_to_beat(rival: Contract, appeal: int) -> int:
    """The least round price that he would prefer to a rival's offer."""
    return (rival.value * 100 // (100 + appeal) // 10_000 + 2) * 10_000
