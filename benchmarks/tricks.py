"""Managers who are as able as `Able`, and who also try a trick every other week, through the public API."""

from benchmarks.managers import Able


class Exploiter(Able):
    def weekly(self):
        if self.today.deal_days and self.today.week % 2:
            self.trick()

    def trick(self):
        raise NotImplementedError

    def others(self):
        """A third of the other clubs, in turn."""
        clubs = [one.id for one in self.queries.clubs.in_league() if one.id != self.today.club]
        return clubs[self.today.week % 3 :: 3]

    def worth(self, player):
        """What his contract gives its club from now on, at today's going rate, less what is still to pay."""
        listing = self.queries.market.listing(player.id)
        later = (listing.until or self.today.season) - self.today.season
        return player.going_rate * self.today.days_left / (7 * self.today.weeks) + later * (
            player.going_rate - listing.wage
        )

    def try_deal(self, club, gives, takes, asks=1):
        """Takes the other club's own price, whenever that leaves him richer in players and cash."""
        self.tries += 1
        ids = [one.id for one in gives], [one.id for one in takes]
        quotes = [self.queries.deals.quote(club, *ids) for _ in range(asks)]
        if any(one.refusal for one in quotes):
            return False
        price = min(one.asked for one in quotes)
        gains = sum(map(self.worth, takes)) - sum(map(self.worth, gives)) - price > 0
        made = gains and self.attempt(self.commands.propose, club, *ids, price)
        self.done += made
        return made

    def star_of(self, club):
        return max(self.queries.clubs.squad(club), key=lambda one: one.overall)


class Reseller(Exploiter):
    """Bids the least for the best free agent, and hawks every player to every club."""

    def trick(self):
        best = self.queries.market.free_agents()[0]
        if len(self.squad()) < 13:
            self.attempt(self.commands.offer, best.id, self.queries.market.terms(best.id).market_value)
        for player in self.squad():
            if not self.queries.deals.cannot_list(player.id):
                any(
                    self.try_deal(deal.receiver, [player], []) for deal in self.queries.deals.shop_around(player.id)[:1]
                )


class Bundler(Exploiter):
    """Offers his three weakest for each club's star."""

    def trick(self):
        weakest = [one for one in self.squad() if not self.queries.deals.cannot_list(one.id)][-3:]
        any(self.try_deal(club, weakest, [self.star_of(club)]) for club in self.others())


class Dumper(Exploiter):
    """Sells the injured, or swaps them for the fit."""

    def trick(self):
        for player in [one for one in self.squad() if one.injury_days]:
            any(
                self.try_deal(club, [player], swap)
                for club in self.others()
                for swap in ([], self.queries.clubs.squad(club)[:1])
            )


class Pesterer(Exploiter):
    """Asks three times for each star. He also offers the least that a club will discuss, again and again."""

    def trick(self):
        any(self.try_deal(club, [], [self.star_of(club)], asks=3) for club in self.others())
        for player in self.queries.market.search("listed", least_adds=3)[:2]:
            quote = self.queries.deals.quote(player.club, takes=[player.id])
            if not quote.refusal and quote.lowest < self.worth(player):
                self.tries += 1
                self.done += self.attempt(self.commands.propose, player.club, [], [player.id], quote.lowest)


class LongSigner(Exploiter):
    """Offers three seasons, to free agents and to his own players, at prices short of their going rate."""

    def trick(self):
        for player in [*self.queries.market.free_agents()[:5], *(one for one in self.squad() if one.asks)]:
            for price in (self.queries.market.terms(player.id).market_value, int(0.95 * player.going_rate)):
                if price < player.going_rate:
                    self.tries += 1
                    self.done += self.attempt(self.commands.offer, player.id, price, 3)


class Chainer(Exploiter):
    """Swaps each player for a slightly better one, again and again."""

    def trick(self):
        theirs = [one for club in self.others() for one in self.queries.clubs.squad(club)]
        for player in self.squad():
            better = [one for one in theirs if 0 < one.overall - player.overall < 1]
            any(self.try_deal(other.club, [player], [other]) for other in better[:4])


EXPLOITERS = (Reseller, Bundler, Dumper, Pesterer, LongSigner, Chainer)
