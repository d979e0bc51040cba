"""Random commands and days, thrown at a real save."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from shockball_desktop.app import debug
from shockball_desktop.app.career import open_career, start_career
from shockball_desktop.app.matches.broadcast import LiveBroadcast
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.news.happening import Concern
from shockball_desktop.career.options import Options
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.life import AgentKind, Luxury, Pastime
from shockball_desktop.domain.player import FOCUSES, SKILLS
from shockball_desktop.domain.realms import Development, Law
from shockball_desktop.domain.rigs import MODULES
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.domain.tactics import Formation, Role, Tactics
from shockball_desktop.match.engine.orders import Order
from tests.builders import RULES, SHIPPED
from tests.storage.mishaps import assert_in_step, in_memory

pytestmark = pytest.mark.long
anyone = st.integers(0, 999)


class AnyCareer(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 99),
        way=st.sampled_from([{}, {"found": Identity("Mine")}, {"player_only": True}]),
        forfeits=st.booleans(),
    )
    def start(self, seed, way, forfeits):
        self.folder = TemporaryDirectory()
        self.career = start_career(
            Path(self.folder.name, "any.db"), Options(seed, 2, 3, 300, forfeits=forfeits, **way), list(SHIPPED.values())
        )

    def teardown(self):
        if hasattr(self, "career"):
            self.career.close()
            self.folder.cleanup()

    def order(self, name, *arguments, **options):
        world = self.career.world
        try:
            return getattr(self.career.commands, name)(*arguments, **options)
        except Refusal:
            assert self.career.world is world or name == "renew", "It changed something before it refused"
        finally:
            assert_in_step(self.career)

    def pick(self, items, number):
        items = list(items)
        return items[number % len(items)].id if items else 0

    @property
    def squad(self):
        return self.career.world.squads[self.career.world.manager.club]

    @rule(days=st.sampled_from([1, 1, 2, 5, 30, 90]), attended=st.booleans(), assisted=st.booleans())
    def advance(self, days, attended, assisted):
        Run(self.career, Goal(self.career.world.state.day + days), attended=attended, assisted=assisted).complete()

    @rule(attended=st.booleans())
    def advance_day_by_day(self, attended):
        for _ in range(7):
            Run(self.career, Goal(self.career.world.state.day + 1), attended=attended).complete()
            assert_in_step(self.career)

    @rule(days_left=st.integers(0, 4))
    def run_to_the_turn(self, days_left):
        Run(
            self.career, Goal(self.career.world.state.season_end + 1 - days_left), attended=False, assisted=False
        ).complete()

    @rule(tick=st.integers(0, 75), formation=st.sampled_from(Formation))
    def coach(self, tick, formation):
        with suppress(Refusal):
            live = LiveBroadcast(self.career)
            live.reach(tick)
            live.give(Order(live.side or 0, formation=formation))

    @rule(which=anyone)
    def call(self, which):
        with suppress(Refusal):
            if menu := self.career.queries.match.calls():
                self.order("call_play", menu.choices[which % len(menu.choices)].call)

    @rule(who=anyone, ours=st.booleans(), price=st.sampled_from([3, 7, 12, 25]), seasons=st.integers(1, 3))
    def offer(self, who, ours, price, seasons):
        self.order(
            "offer", self.pick(self.squad if ours else self.career.world.squads[None], who), price * 10**6, seasons
        )

    @rule(who=st.lists(anyone, max_size=3))
    def renew(self, who):
        self.order("renew", [self.pick(self.squad, n) for n in who])

    @rule(which=anyone, accepted=st.booleans())
    def answer(self, which, accepted):
        world = self.career.world
        self.order("withdraw", self.pick(world.club_contracts[world.manager.club], which))
        self.order("answer_offer", self.pick(world.player_contracts[world.manager.player], which), accepted)
        self.order("answer_deal", self.pick(world.deals.values(), which), accepted)

    @rule(who=anyone)
    def release(self, who):
        self.order("release", self.pick(self.squad, who))

    @rule(club=st.integers(1, 6), gives=st.lists(anyone, max_size=2), takes=st.lists(anyone, max_size=2))
    def deal(self, club, gives, takes):
        sides = [self.pick(self.squad, n) for n in gives], [self.pick(self.career.world.squads[club], n) for n in takes]
        self.propose(club, *sides)

    def propose(self, club, gives, takes, haggle=False, **more):
        with suppress(Refusal):
            quote = self.career.queries.deals.quote(club, gives, takes, **more)
            self.order("propose", club, gives, takes, quote.lowest if haggle else quote.asked or 0, **more)

    @rule(who=anyone, loan=st.booleans(), haggle=st.booleans(), share=st.sampled_from([0.7, 0.95, 1.1]))
    def market(self, who, loan, haggle, share):
        world = self.career.world
        ours = self.pick([*self.squad, *world.academies[world.manager.club or 0]], who)
        self.order("list_player", ours, loan)
        with suppress(Refusal):
            for deal in self.career.queries.deals.shop_around(ours, loan)[:1]:
                self.propose(deal.receiver, [ours], [], haggle, loan=loan)
        for one in self.career.queries.market.search("loan" if loan else "listed")[:1]:
            self.propose(one.club or one.academy, [], [one.id], haggle, loan=loan)
        self.order("unlist_player", self.pick(self.squad, who + 1))
        self.order(
            "negotiate", self.pick(self.squad, who + 2), int(share * 6 * 10**6), 2, Pledge.PLACE if loan else None
        )
        self.order("offer", self.pick(world.squads[None], who), 6 * 10**6, ceiling=9 * 10**6, promise=Pledge.PLACE)

    @rule(who=anyone, errand=st.sampled_from(Errand), post=st.sampled_from(StaffPost), focus=st.sampled_from(FOCUSES))
    def backroom(self, who, errand, post, focus):
        world = self.career.world
        self.order("send_scout", errand, 1 + who % 4)
        self.order("recall_scout", errand, 1)
        self.order("hire", self.pick(world.staff.values(), who))
        self.order("renew_staff", post)
        self.order("set_focus", self.pick(self.squad, who), focus)
        self.order("set_load", self.pick(self.squad, who), "hard")
        self.order("set_mentor", self.pick(self.squad, who), self.pick(self.squad, who + 1))
        self.order("save_shortlist", focus, [self.pick(world.players.values(), who)])
        self.order("delete_shortlist", "vision")
        scholar = self.pick(world.academies[world.manager.club or 0], who)
        self.order(*(("release", scholar) if who % 2 else ("offer", scholar, 6 * 10**6, 3)))

    @rule(
        places=st.lists(st.integers(0, 13), min_size=11, max_size=11, unique=True), formation=st.sampled_from(Formation)
    )
    def pick_team(self, places, formation):
        self.order(
            "pick_team", tuple(self.squad[n].id if n < len(self.squad) else None for n in places), Tactics(formation)
        )

    @rule(who=anyone, duty=st.sampled_from(Duty), plan=st.sampled_from([None, {"mark": "back", "formation": 112}]))
    def instruct(self, who, duty, plan):
        self.order("plan_match", plan)
        self.order("instruct_player", self.pick(self.squad, who), duty)
        self.order("name_captain", self.pick(self.squad, who + 1))

    @rule(who=anyone, plan=st.text("WGCERN", min_size=7, max_size=7), area=st.sampled_from(Area), on=st.booleans())
    def organise(self, who, plan, area, on):
        self.order("plan_training", {self.pick(self.squad, who): plan})
        self.order("shortlist", self.pick(self.career.world.players.values(), who), on)
        self.order("delegate", area, on)

    @rule(name=st.sampled_from(["build", "sell"]), facility=st.sampled_from(Facility), ticket=st.integers(0, 500))
    def facilities(self, name, facility, ticket):
        self.order(name, facility)
        self.order("set_ticket", ticket)
        self.order("ask_rescue")

    @rule(which=anyone, size=st.integers(0, 12), coach=st.booleans(), task=st.sampled_from(Assignment))
    def galaxy(self, which, size, coach, task):
        world = self.career.world
        planet = self.pick(world.planets.values(), which)
        for opening in openings.settlements(world, world.clubs[self.pick(world.clubs.values(), which)], 1):
            self.order("settle", opening.planet.id, size)
        self.order("tour", planet, size, coach)
        self.order("station", planet, size)
        self.order("assign_agent", task, planet if task is Assignment.STIR else size)
        self.order("challenge_arena", next((tour.planet for tour in world.tours.values()), planet))
        self.order("abandon" if coach else "approach", planet if coach else size)
        self.order("research", MODULES[size % len(MODULES)])
        self.order("fit", [Role.WING], list(RULES.ready_designs.values())[size % len(RULES.ready_designs)])
        self.order("attend_tour", next((tour.planet for tour in world.tours.values()), planet), coach)
        self.order("develop", self.pick(world.colonies[world.manager.club], which), list(Development)[size % 4])
        toured = next((tour.planet for tour in world.tours.values() if world.is_ours(tour.club)), planet)
        self.order("change_tourists", toured, [one.id for one in world.squads[world.manager.club][:size]])
        self.order("reinforce_tour" if size % 4 else "call_off_tour", toured)
        self.order("make_truce", size)
        self.order("join_pact")
        self.order("put_motion", list(Law)[size % len(Law)], coach)
        self.order("vote", motion := self.pick(world.motions.values(), which), coach)
        self.order("lobby", motion, size)
        self.order("challenge_core")

    @rule(club=st.integers(1, 6), gives=st.booleans(), takes=st.booleans(), worlds=st.integers(0, 2))
    def deal_assets(self, club, gives, takes, worlds):
        held = self.career.world.colonies
        ours, theirs = ([one.id for one in held[holder][:worlds]] for holder in (self.career.world.manager.club, club))
        assets = {"gives_coach": gives, "takes_coach": takes, "gives_worlds": ours, "takes_worlds": theirs}
        self.propose(club, [], [], **assets)

    @rule(which=anyone, answer=st.sampled_from([None, 0, 1, 2]), pledge=st.sampled_from(Pledge), club=st.integers(1, 6))
    def people(self, which, answer, pledge, club):
        self.order("talk_to", ("board", "press")[which % 2])
        self.order("answer_dilemma", self.pick(self.career.world.decisions.values(), which), answer)
        self.order("promise", self.pick(self.squad, which), pledge)
        self.order("break_promise", self.pick(self.squad, which + 1))
        self.order("rush_back", self.pick((one for one in self.squad if one.injury_days), which))
        self.order("apply_for_job", club)
        self.order("decline_job", club)
        if answer is None:
            self.order("go_on_holiday", self.career.week + 2, list(Concern)[: which % 5])

    @rule(which=anyone, pastime=st.sampled_from(Pastime), luxury=st.sampled_from(Luxury), loan=st.booleans())
    def live(self, which, pastime, luxury, loan):
        self.order("follow_advice")
        self.order("spend_week", pastime, SKILLS[which % len(SKILLS)])
        self.order("keep_routine", loan)
        self.order("buy", luxury)
        self.order("hire_agent", list(AgentKind)[which % len(AgentKind)])
        self.order("talk_to", "manager")
        self.order("ask_to_leave", loan)
        for suitor in self.career.queries.suitors.all()[:1]:
            if offer := suitor.contract:
                self.order("ask_for_terms", offer.id, offer.price + 1000 * which, 1 + which % 3, loan)
            else:
                self.order("answer_approach", suitor.club, bool(which % 4))
        self.order("announce_retirement")
        self.order("return_to_playing")
        self.order("go_to_moment")

    @rule(rich=st.booleans())
    def own_affairs(self, rich):
        with self.career.change() as world:
            world.manager.savings += 5_000_000 * rich
            world.manager.confidence = 100 * rich
        self.order("cash_out")
        self.order("found_club", Identity(f"Mine {self.career.season}"))
        self.order("take_job", next(iter(self.career.world.manager.job_offers), 0))
        self.order("invest")

    @rule(line=st.sampled_from(["money -30m", "money 300m", "skills0", "skills100", "end", "surge", "deb50", "deb0"]))
    def cheat(self, line):
        with suppress(Refusal):
            debug.execute(self.career, line)

    @rule()
    def reopen(self):
        before = self.career.world
        self.career.close()
        self.career = open_career(self.career.save.path)
        assert in_memory(self.career.world) == in_memory(before)

    @invariant()
    def is_sound_and_can_be_shown(self):
        world = self.career.world
        assert self.career.check() == []
        assert_in_step(self.career)
        assert all(task.text for task in self.career.queries.home.to_do())
        self.career.queries.home.next_match()
        self.career.queries.characters.dressing_room()
        self.career.queries.dilemmas.waiting()
        if world.manager.club:
            self.career.queries.team.sheet()
            self.career.queries.office.forecast()
            self.career.queries.deals.proposals()
            self.career.queries.academy.get()
            openings.best_openings(world, self.career.own_club(), 3)


TestAnyCareer = AnyCareer.TestCase
TestAnyCareer.settings = settings(max_examples=10, stateful_step_count=40)
