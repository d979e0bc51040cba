"""Scripted players. They see only what the window shows."""

from contextlib import suppress
from random import Random

from shockball_desktop import ShockballError
from shockball_desktop.app.matches.broadcast import waiting_match
from shockball_desktop.app.matches.touchline import Mode, Touchline
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS


def at_random(menu, rng):
    return rng.choice([one for one in menu.choices if not one.refusal])


def by_the_odds(menu, _):
    """What is worth most to his mark, by the chances on the buttons and allowing for bluffs."""
    bluffing = (menu.bluffs + 2) / (menu.looks + 5)

    def chance(one):
        return one.chance if one.bluff_chance is None else (1 - bluffing) * one.chance + bluffing * one.bluff_chance

    def worth(one):
        gain = 0.1 + 0.07 * one.steps if one.steps or not menu.attacking else 0.65
        return chance(one) * gain - (1 - chance(one)) * 0.2

    return max((one for one in menu.choices if not one.refusal), key=worth)


def play_match(career, choose, rng) -> int:
    """The one that is waiting, as the window plays it. Returns the moments that he met."""
    live = waiting_match(career)
    touchline, moments = Touchline(live, live.side), 0
    touchline.start(Mode.CALL, None)
    while not live.match.over:
        if menu := touchline.calls():
            touchline.call(choose(menu, rng).call)
            moments += 1
        live.reach(live.tick + 1)
    live.finish()
    return moments


class Idle:
    """Takes the offer that promises him a place, as his agent would, and does nothing else."""

    def __init__(self, career):
        self.career, self.commands, self.queries = career, career.commands, career.queries
        self.rng, self.moments = Random(1), []

    def play_on(self):
        self.career.advance(weeks=1)


class Keen(Idle):
    """Works hard, rests in time, spends his pay, plays his moments, and moves up when he can."""

    choose = staticmethod(by_the_odds)

    def play_on(self):
        today = self.queries.today
        self.answer_suitors()
        self.spend_week()
        for dilemma in self.queries.dilemmas.waiting():
            self.commands.answer_dilemma(dilemma.id, None)
        for luxury in ("trainer", "pod", "rig"):
            with suppress(ShockballError):
                self.commands.buy(luxury)
        fixture = self.queries.home.next_fixture()
        if fixture and fixture.day < today.day + 7 - today.day % 7 and not self.queries.dilemmas.waiting():
            self.commands.go_to_match()
            moments = play_match(self.career, self.choose, self.rng)
            if self.queries.me.appearance(fixture.id).minutes:
                self.moments.append(moments)
        else:
            self.career.advance(days=7 - today.day % 7, assistants=False)

    def answer_suitors(self):
        def merit(one):
            return one.choice <= one.places or bool(one.contract and one.contract.pledge), -one.division

        club = self.queries.today.followed
        if best := max(self.queries.suitors.all(), key=merit, default=None):
            if best.contract is None:
                self.commands.answer_approach(best.club, True)
            elif club is None or self.queries.suitors.prospects().division >= best.division:
                self.commands.answer_offer(best.contract.id, True)

    def spend_week(self):
        if self.queries.life.week().spent_on or not self.queries.today.followed:
            return
        me, levels = (
            self.queries.player(self.queries.today.player),
            {one.gauge: one.level for one in self.queries.life.gauges()},
        )
        skill = SKILLS[min(ROLE_SKILLS[me.role], key=me.caps.__getitem__)]
        if levels["strain"] > 45 or me.injury_days:
            self.commands.spend_week("rest")
        else:
            self.commands.spend_week(
                "study" if levels["trust"] < 45 else "friend" if levels["mates"] < 35 else "work", skill
            )
