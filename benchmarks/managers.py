"""Scripted managers. They use only the public API, and so see only what the window shows."""

from contextlib import suppress

from shockball_desktop import ShockballError

AREAS = ("training", "match day", "contracts", "deals", "money", "scouting", "expansion", "defence", "dressing room")
STARTERS, SQUAD = 8, 10
STOPGAP = 4_000_000
"""About what the cheapest useful player costs for a season."""


class Assistants:
    """Leaves everything to the assistants."""

    own_areas = ()

    def __init__(self, career):
        self.career, self.commands, self.queries = career, career.commands, career.queries
        self.tries = self.done = 0
        for area in AREAS:
            self.commands.delegate(area, area not in self.own_areas)

    def morning(self):
        """Returns the days until he next wants to act."""
        return 7

    def attempt(self, command, *arguments, **options):
        with suppress(ShockballError):
            command(*arguments, **options)
            return True
        return False


class Able(Assistants):
    """Spends on a strong eight and few reserves, haggles, borrows, scouts, and works his young players hard."""

    own_areas = ("contracts", "deals")
    sells_at = 1.0
    """He takes a bid for a starter if it is this share of what a club would ask."""
    spends = 0.15
    """The share of next season's money that he will spend on deals."""
    loves_youth = 0.3
    """What he counts a point of likely growth as, beside a point of today's rating."""
    prospects = 1
    """The scholars whom he signs in a season, if they promise enough."""

    _squad = (None, ())

    def morning(self):
        today = self.today = self.queries.today
        self.answer_bids()
        if today.day % 28 == 0:
            self.train()
        if today.close_season:
            self.renew()
        elif today.week <= 4:
            self.sign_scholars()
            self.sign_free_agents()
        if today.deal_days == 1 or (today.deal_days and today.day % 7 == 0):
            self.buy()
            self.sell_spares()
        elif not today.close_season and today.day % 7 == 0 and sum(one.available for one in self.squad()) < STARTERS:
            self.sign_free_agents()
        if today.day % 7 == 0:
            self.weekly()
            if today.week == 8:
                self.invest()
        if today.week <= 3 or 1 < today.deal_days <= 7:
            return 1
        return 4 if today.day % 7 == 0 and today.deal_days else 7 - today.day % 7

    def weekly(self):
        pass

    def invest(self):
        """In a better head coach for his formation, or else in the training ground."""
        most, shape = self.queries.office.lowest_cash().next_season / 3, self.queries.team.formation()
        coach = max(
            self.queries.posts.candidates("head coach"),
            key=lambda one: one.benefit.win_chance * (1 if shape.label in one.effects[0] else 0.4),
            default=None,
        )
        ground = self.queries.facilities.buildings()[1]
        if (
            coach
            and coach.benefit.win_chance >= (0.015 if shape.label in coach.effects[0] else 0.04)
            and coach.cost <= most
        ):
            self.attempt(self.commands.hire, coach.id)
        elif ground.cost and ground.cost <= most / 2:
            self.attempt(self.commands.build, "training")

    def squad(self):
        """The best first."""
        if self._squad[0] != self.career.revision:
            self._squad = self.career.revision, sorted(self.queries.team.squad(), key=lambda one: -one.overall)
        return self._squad[1]

    def future(self, player):
        return (
            player.overall + self.loves_youth * (sum(player.peak) / 2 - player.overall) - 0.5 * max(0, player.age - 30)
        )

    def train(self):
        for plan in self.queries.training.growth():
            player = plan.player
            load = "light" if plan.season_ahead < 0 else "hard" if plan.season_ahead > 1.5 else "normal"
            if load != plan.load:
                self.commands.set_load(player.id, load)
            if plan.mentors and not plan.mentor:
                self.attempt(self.commands.set_mentor, player.id, plan.mentors[0])

    def answer_bids(self):
        starters = {one.id for one in self.squad()[:STARTERS]}
        for bid in self.queries.deals.proposals():
            deal = bid.deal
            if bid.yours_to_answer and deal.proposer == self.today.club:
                self.attempt(self.commands.answer_deal, deal.id, not bid.refusal and not deal.rival)
            elif bid.yours_to_answer:
                spare = not starters.intersection(deal.takes) and len(self.squad()) > STARTERS + 1
                good = deal.takes and (spare or (not deal.loan and deal.credits >= self.sells_at * bid.worth))
                self.attempt(self.commands.answer_deal, deal.id, bool(good) and not bid.refusal)

    def renew(self):
        """The best first, for as long as the places that are left could still be filled."""
        squad = self.squad()
        standard = squad[min(len(squad), STARTERS) - 1].overall - 1
        for player in sorted((one for one in squad if one.asks), key=self.future, reverse=True):
            seasons = 3 if player.age <= 25 else 2 if player.age <= 29 else 1
            for discount in (0.07, 0.0):
                low = self.queries.office.lowest_cash()
                terms = self.queries.market.terms(player.id, seasons)
                if terms.refusal or self.future(player) < standard or low.players >= SQUAD - 1:
                    break
                price = max(terms.market_value, int(terms.least * (1 - discount)))
                if price <= min(
                    1.2 * player.going_rate + 0.1 * player.going_rate * (player.age <= 25),
                    low.next_season - STOPGAP * (SQUAD - 1 - low.players),
                ):
                    self.attempt(self.commands.negotiate, player.id, price, seasons)

    def sign_scholars(self):
        squad = self.squad()
        standard = squad[min(len(squad), STARTERS) // 2].overall + 8
        signed = sum(one.age <= 20 and one.id != self.today.player for one in squad)
        for scholar in self.queries.academy.get().scholars:
            ready = scholar.must_sign_by is not None or scholar.overall >= standard - 14
            if ready and not scholar.offered and sum(scholar.peak) / 2 >= standard and signed < self.prospects:
                self.attempt(self.commands.offer, scholar.id, self.queries.market.terms(scholar.id).least or 0, 3)
            signed += scholar.offered

    def sign_free_agents(self):
        """One at a time, because each changes what the others would add."""
        market, office = self.queries.market, self.queries.office
        open_offers = [one for one in office.contracts() if one.status in ("pending", "accepted")]
        for offer in open_offers:
            if offer.status == "pending" and market.bidding(offer.player).offers[0].id != offer.id:
                self.commands.withdraw(offer.id)
                open_offers = [one for one in open_offers if one is not offer]
        waiting = {self.queries.player(one.player).role for one in open_offers}
        holes = max(0, STARTERS + 1 - len(self.squad()) - len(open_offers))
        budget = office.budget().available
        most = budget if holes <= 1 else min(budget - STOPGAP * (holes - 1), 1.6 * budget / holes)
        choices = [
            one
            for one in market.search("free", least_adds=1 if holes else 3, most_cost=int(1.15 * most))
            if one.role not in waiting and one.available
        ]
        for player in sorted(choices, key=self.appeal, reverse=True)[:6]:
            seasons = 3 if player.age <= 24 and player.overall >= self.squad()[0].overall - 8 else 1
            terms = market.terms(player.id, seasons)
            price = max(terms.least or 0, min(terms.suggested or 0, int(0.9 * player.going_rate)))
            ceiling = int(min(most, 1.2 * player.going_rate))
            if (
                not terms.refusal
                and max(price, terms.suggested * bool(market.bidding(player.id).offers)) <= ceiling
                and self.attempt(self.commands.offer, player.id, price, seasons, ceiling=ceiling)
            ):
                return

    def appeal(self, player):
        return player.adds + self.future(player) - player.overall

    def buy(self):
        office, deals = self.queries.office, self.queries.deals
        low = office.lowest_cash()
        spare = low.next_season - STOPGAP * max(0, SQUAD - low.players)
        most = min(office.budget().available, int(self.spends * max(0, low.next_season) + max(0, spare) / 3))
        if deals.proposals() or most < 1_000_000:
            return
        choices = [
            one
            for pool in ("listed", "loan")
            for one in self.queries.market.search(pool, least_adds=3, most_cost=most)
            if one.available
        ]
        for player in sorted(choices, key=self.appeal, reverse=True)[:4]:
            club, loan = player.club or player.academy, player.listed == "minutes"
            quote = deals.quote(club, takes=[player.id], loan=loan)
            if not quote.refusal and quote.wages <= spare + STOPGAP and quote.asked + quote.pay_now <= most:
                price = quote.asked - (quote.asked - quote.lowest) // 3
                if self.attempt(self.commands.propose, club, [], [player.id], price, loan=loan):
                    return

    def sell_spares(self):
        """Whoever is neither a starter nor a first reserve goes to the highest bidder, or on loan if he is young."""
        for player in self.squad()[SQUAD - 1 :]:
            loan = player.age <= 22
            if len(self.squad()) > SQUAD - 1 + len(
                self.queries.deals.proposals()
            ) and not self.queries.deals.cannot_list(player.id, loan):
                for deal in self.queries.deals.shop_around(player.id, loan)[:1]:
                    self.attempt(self.commands.propose, deal.receiver, deal.gives, (), deal.credits, loan=loan)


class Trader(Able):
    """Sells anyone at a good price, and scouts young players on the market to buy the best of them."""

    sells_at, spends, loves_youth, prospects = 0.85, 0.25, 0.5, 0

    def weekly(self):
        if self.today.deal_days:
            for player in [
                one
                for pool in ("listed", "free")
                for one in self.queries.market.search(pool, oldest=24, least_adds=1)
                if not one.known
            ][:1]:
                self.attempt(self.commands.send_scout, "player", player.id)


class AcademyBuilder(Able):
    """Builds for his scholars, hires the best youth coach, searches the regions, and signs or lends what grows."""

    own_areas = ("contracts", "deals", "money")
    spends, loves_youth, prospects = 0.15, 0.5, 3

    def weekly(self):
        today, posts = self.today, self.queries.posts
        if today.week in (6, 14):
            regions = self.queries.scouting.regions()
            self.attempt(self.commands.send_scout, "region", regions[(today.season + today.week) % len(regions)].region)
        if today.week == 12:
            holder, (best, *_) = posts.holders()[3], posts.candidates("youth coach")
            if sum(best.talents) > sum(holder.talents) + 20:
                self.attempt(self.commands.hire, best.id)
            tickets = self.queries.facilities.tickets()
            self.commands.set_ticket(tickets.fair_price)
            stadium, *others = self.queries.facilities.buildings()
            building = (
                stadium
                if stadium.benefit and stadium.benefit.credits > stadium.cost / 3
                else min(others, key=lambda one: one.level)
            )
            if building.cost and building.cost < self.queries.office.lowest_cash().next_season / 3:
                self.attempt(self.commands.build, building.facility)
        if today.close_season:
            for holder in posts.holders():
                self.attempt(self.commands.renew_staff, holder.post)
        elif today.week == 5:
            for scholar in self.queries.academy.get().scholars:
                self.attempt(self.commands.list_player, scholar.id, True)


class BigSpender(Able):
    """Spends all that he can, as soon as he has it, on players who are at their best."""

    sells_at, spends, loves_youth, prospects = 1.3, 0.35, 0.1, 0


STYLES = (Trader, AcademyBuilder, BigSpender)
