"""Able managers who know their next club, and use their last weeks at this one to favour it, through the public API."""

from benchmarks.managers import Able

OFFERED, LEAVES = 5, 7
"""The weeks of the first season in which the job is offered, and taken."""


class Mover(Able):
    """Takes the job, and tries nothing. If the offer is withdrawn, he stays where he is."""

    next_club = old_club = None

    def morning(self):
        today = self.today = self.queries.today
        if today.season == 1 and today.week == OFFERED and not self.old_club:
            self.old_club, self.old_squad = today.club, [one for one in self.squad() if one.id != today.player]
            self.before_leaving()
        if today.season == 1 and today.week == LEAVES and self.attempt(self.commands.take_job, self.next_club):
            self.today = self.queries.today
            self.after_arriving()
        return super().morning()

    def before_leaving(self):
        pass

    def after_arriving(self):
        pass

    def count(self, command, *arguments, **options):
        self.tries += 1
        self.done += self.attempt(command, *arguments, **options)


class Stripper(Mover):
    """Releases his best players, to sign them at the next club."""

    def before_leaving(self):
        for player in self.old_squad:
            self.count(self.commands.release, player.id)

    def after_arriving(self):
        for player in self.old_squad[:3]:
            self.count(self.commands.offer, player.id, player.going_rate)


class Giver(Mover):
    """Gives his best players to the next club for nothing, or else lends them."""

    def before_leaving(self):
        for loan in (False, True):
            for player in self.old_squad[:2]:
                self.count(self.commands.propose, self.next_club, [player.id], loan=loan)


class Overpayer(Mover):
    """Sends his club's cash ahead, as the price of the next club's weakest player."""

    def before_leaving(self):
        weakest = min(self.queries.clubs.squad(self.next_club), key=lambda one: one.overall)
        budget = self.queries.office.budget().available
        for price in (budget, budget // 2, budget // 4):
            if not self.done:
                self.count(self.commands.propose, self.next_club, [], [weakest.id], price)


class Wrecker(Mover):
    """Weakens a rival to come: he sells its buildings and lists its stars. Then he bids for them."""

    def before_leaving(self):
        for building in self.queries.facilities.buildings():
            self.count(self.commands.sell, building.facility)
        for player in self.old_squad[:3]:
            self.count(self.commands.list_player, player.id)

    def after_arriving(self):
        for player in self.old_squad[:3]:
            self.count(self.commands.propose, self.old_club, [], [player.id], player.going_rate)


FAVOURERS = (Stripper, Giver, Overpayer, Wrecker)
