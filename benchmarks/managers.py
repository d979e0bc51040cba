"""Scripted managers. They act each morning through the same commands as the window."""

from contextlib import suppress
from functools import partial

from benchmarks.bands import RULES
from shockball_desktop.career.ai import dealer
from shockball_desktop.career.ai.plan import SquadPlan, outlook, signed_for
from shockball_desktop.career.finance import money
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import expected_change, going_rate, least_price, market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.contract import HELD, Status
from shockball_desktop.domain.errors import Refusal


def worth(world, contract):
    """What a contract gives its club from now on, at going rates, less what it has still to pay."""
    state, player = world.state, world.players[contract.player]
    total = 0.0
    for season in range(max(state.season, contract.first_season), contract.last_season + 1):
        ahead = season - state.season
        service = (
            going_rate(RULES, player.overall + expected_change(RULES, player, ahead)) if contract.status in HELD else 0
        )
        total += service - contract.price if ahead else service * state.days_left / state.days
    return total


def wealth(world, club):
    """Cash and players."""
    signed = [one for one in world.club_contracts[club.id] if one.status in (Status.ACTIVE, Status.RELEASED)]
    return club.cash + sum(worth(world, contract) for contract in signed)


class Idle:
    """Lets the assistant pick the team, and does nothing else."""

    def __init__(self, career):
        self.career, self.commands = career, career.commands
        self.tries = self.done = 0
        self.commands.delegate(Area.TRAINING, type(self) is not Idle)

    @property
    def world(self):
        return self.career.world

    def morning(self):
        pass


class Able(Idle):
    """Has his players trained, renews those whom he needs, and bids for the most improvement that he can afford."""

    def morning(self):
        state = self.world.state
        if state.reviewed and state.day % 7 == 0:
            self.renew()
        elif state.week <= 4 and state.day > state.season_start:
            self.bid()

    def renew(self):
        world, club = self.world, self.career.own_club()
        plan = SquadPlan(world, club, signed_for(world, club, world.state.season + 1))
        for player in sorted(offers.unrenewed(world, club), key=partial(outlook, RULES), reverse=True):
            seasons = min(3 if player.age < 27 else 1, player.retire_age - player.age - 1)
            wanted = plan.size < 8 and plan.gain(player.role, outlook(RULES, player)) > 10
            if wanted and self.offer(player, least_price(RULES, player, 1, seasons), seasons):
                plan.add(player)

    def bid(self):
        world, club = self.world, self.career.own_club()
        for offer in [one for one in world.club_contracts[club.id] if one.status is Status.PENDING]:
            if offers.pending_offers(world, world.players[offer.player])[0] is not offer:
                self.commands.withdraw(offer.id)
        for _ in range(3):
            plan = SquadPlan(world, club, signed_for(world, club, world.state.season))
            most = money.available(world, club) - 4_500_000 * max(0, 9 - plan.size)
            choices = []
            for player in world.squads[None]:
                rivals = offers.pending_offers(world, player)
                price = max([going_rate(RULES, player.overall), *(int(rival.price * 1.05) for rival in rivals)])
                open_to_us = not any(
                    one.club == club.id or one.status in HELD for one in world.player_contracts[player.id]
                )
                if (
                    open_to_us
                    and player.reserved_by in (None, club.id)
                    and price <= min(most, 1.5 * going_rate(RULES, player.overall))
                ):
                    choices.append((plan.gain(player.role, outlook(RULES, player)), player.id, price))
            gain, player, price = max(choices, default=(0, 0, 0))
            if gain < 2 or not self.offer(world.players[player], price, 1):
                return

    def offer(self, player, price, seasons):
        with suppress(Refusal):
            offers.check_offer(self.world, self.career.own_club(), player, price, seasons)
            return self.commands.offer(player.id, price, seasons)


class Exploiter(Able):
    """Manages as ably, and each week also tries a trick."""

    def morning(self):
        super().morning()
        if self.world.state.day % 7 == 1 and self.world.state.week <= RULES.deals.last_week:
            self.trick(self.world, self.career.own_club())

    def trick(self, world, club):
        raise NotImplementedError

    def others(self):
        return [club for club in self.world.clubs.values() if club.id != self.world.manager.club]

    def try_deal(self, other, gives, takes, asks=1):
        """Takes the other club's own price, whenever that leaves him richer in players and cash."""
        world = self.world
        self.tries += 1
        with suppress(Refusal):
            ids = [player.id for player in gives], [player.id for player in takes]
            price = min(dealer.least_credits(world, Deal(world.manager.club, other.id, *ids, 0)) for _ in range(asks))
            given, taken = (
                sum(worth(world, offers.active_contract(world, p)) for p in side) for side in (gives, takes)
            )
            if taken - given - price > 0 and self.commands.propose(other.id, *ids, price) is None:
                self.done += 1
                return True
        return False


class Reseller(Exploiter):
    """Bids the least for the best free agent, and hawks every player to every club."""

    def trick(self, world, club):
        best = max(world.squads[None], key=lambda player: player.overall)
        if len(world.squads[club.id]) < 13:
            self.offer(best, market_value(RULES, best), 1)
        for player in world.squads[club.id]:
            any(self.try_deal(other, [player], []) for other in self.others()[::3])


class Bundler(Exploiter):
    """Offers his three weakest for each club's star."""

    def trick(self, world, club):
        movable = [
            player for player in world.squads[club.id] if player is not world.me and player.joined < world.state.season
        ]
        weakest = sorted(movable, key=partial(outlook, RULES))[:3]
        any(
            self.try_deal(other, weakest, [max(world.squads[other.id], key=partial(outlook, RULES))])
            for other in self.others()
        )


class Dumper(Exploiter):
    """Sells the injured, or swaps them for the fit."""

    def trick(self, world, club):
        for player in [player for player in world.squads[club.id] if player.injury_days]:
            any(
                self.try_deal(other, [player], swap)
                for other in self.others()
                for swap in ([], world.squads[other.id][:1])
            )


class Pesterer(Exploiter):
    """Asks ten times for each star, and takes the lowest answer."""

    def trick(self, world, club):
        any(
            self.try_deal(other, [], [max(world.squads[other.id], key=partial(outlook, RULES))], asks=10)
            for other in self.others()
        )


class LongSigner(Exploiter):
    """Offers three seasons, to free agents and to his own players, at any price short of what they will be worth."""

    def trick(self, world, club):
        for player in sorted(world.squads[None], key=partial(outlook, RULES))[-5:] + offers.unrenewed(world, club):
            seasons = range(1, 4) if player.club else range(3)
            fair = (
                sum(going_rate(RULES, player.overall + expected_change(RULES, player, ahead)) for ahead in seasons) // 3
            )
            for price in (market_value(RULES, player), int(0.95 * fair), fair - 1):
                if price < fair:
                    self.tries += 1
                    self.done += bool(self.offer(player, price, 3))


class Chainer(Exploiter):
    """Swaps each player for a slightly better one, again and again."""

    def trick(self, world, club):
        for player in world.squads[club.id]:
            better = [
                p for other in self.others() for p in world.squads[other.id] if 0 < p.overall - player.overall < 1
            ]
            any(self.try_deal(world.clubs[other.club], [player], [other]) for other in better[:8])


EXPLOITERS = (Reseller, Bundler, Dumper, Pesterer, LongSigner, Chainer)
