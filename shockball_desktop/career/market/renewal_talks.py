"""Haggling with a club's own player over a new contract. He has a secret least price, and little patience."""

from shockball_desktop.career.market import contracts, offers
from shockball_desktop.career.market.demands import least_offer, opening_demand
from shockball_desktop.career.market.state import RenewalTalk
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.squad.morale import feel
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.text.translate import tr


def talk_with(world: World, club: Club, player: Player) -> RenewalTalk:
    """How this season's talks stand."""
    happy = player.content > world.rules.morale.level
    return world.desks[club.id].talks.get(player.id) or RenewalTalk(1.0, world.rules.renewals.patience + happy)


def check_haggle(world: World, club: Club, player: Player, price: int, seasons: int, pledge: Pledge | None) -> None:
    if player.club != club.id:
        raise Refusal(tr("{player} is not one of your players.", player=player.name), tr("Make him an offer instead."))
    offers.check_offer(world, club, player, price, seasons, pledge, haggling=True)
    if not talk_with(world, club, player).patience and price < (
        least := least_offer(world, club, player, seasons, pledge)
    ):
        raise Refusal(
            tr("{player} has stopped bargaining for this season.", player=player.name),
            tr("Offer at least {least:,} a season.", least=least),
        )


def haggle(world: World, club: Club, player: Player, price: int, seasons: int, pledge: Pledge | None = None) -> bool:
    """Whether he signs. If not, he lowers his price a little, until his patience runs out and he raises it."""
    rules = world.rules.renewals
    check_haggle(world, club, player, price, seasons, pledge)
    talk = world.desks[club.id].talks[player.id] = talk_with(world, club, player)
    share = price / opening_demand(world, club, player, seasons, pledge)
    lowest = 1 - rules.most_give * stable_hash(world.state.seed, world.state.season, player.id, club.id)
    if share >= lowest or price >= least_offer(world, club, player, seasons, pledge):
        talk.share = min(talk.share, share)
        contracts.accept(world, offers.make_offer(world, club, player, price, seasons, pledge=pledge))
        return True
    give_ground(world, talk, player, share, lowest)
    if not talk.patience:
        talk.share = 1 + rules.sulk
        feel(world, club.id, Factor(Cause.TALKS_FAILED, -rules.hurt), player)
    return False


def give_ground(world: World, talk: RenewalTalk, player: Player, share: float, lowest: float) -> None:
    """One side has refused terms that gave it this `share` of what it first wanted, and would take the `lowest`."""
    rules = world.rules.renewals
    talk.patience = max(0, talk.patience - 1 - (share < talk.share - rules.insult))
    # How far it comes down is a secret too, or one refusal would give its least away.
    talk.share -= 2 * rules.concession * stable_hash(world.state.seed, player.id, talk.patience) * (talk.share - lowest)
