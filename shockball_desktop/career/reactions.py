"""What other systems do about a happening. The rule that emitted it knows nothing of them."""

from collections.abc import Callable
from typing import Any

from shockball_desktop.career.competitions import records
from shockball_desktop.career.founder import firsts
from shockball_desktop.career.galaxy import diplomacy, wonders
from shockball_desktop.career.life import days as life
from shockball_desktop.career.life import farewell, rival
from shockball_desktop.career.market import talks
from shockball_desktop.career.news import match_stories, rumours
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.kinds.board import Rescued
from shockball_desktop.career.news.kinds.coaches import CoachApproached
from shockball_desktop.career.news.kinds.competitions import (
    AwardWon,
    CoreChallenged,
    CupWon,
    DivisionWon,
    GreatSurge,
    HatTrick,
    MatchPlayed,
    ResultIn,
    SeasonReviewed,
)
from shockball_desktop.career.news.kinds.contracts import OfferAccepted, Signed
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.kinds.machines import EnvoysPlayed
from shockball_desktop.career.news.kinds.planets import Defected
from shockball_desktop.career.news.kinds.players import Banned, Retired
from shockball_desktop.career.news.kinds.realms import WorldWon
from shockball_desktop.career.news.kinds.tours import TourBegan, WaveLanded
from shockball_desktop.career.people import achievements, conduct, fans, managers, results
from shockball_desktop.career.scouting import fog
from shockball_desktop.career.squad import after_match, morale, promises, timeline
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.world import World

REACTIONS: dict[type[Happening], tuple[Callable[[World, Any], None], ...]] = {
    MatchPlayed: (
        records.note_match,
        after_match.note_match,
        match_stories.tell_of_match,
        results.note_comeback,
        fog.note_match,
        firsts.note_match,
    ),
    ResultIn: (results.note_result,),
    HatTrick: (records.note_hat_trick,),
    GreatSurge: (records.note_surge,),
    Banned: (match_stories.tell_of_sending_off,),
    Signed: (records.note_contract, timeline.note_signing, conduct.note_signing, talks.drop_dead_deals),
    OfferAccepted: (conduct.note_acceptance,),
    Rescued: (conduct.note_rescue,),
    Defected: (conduct.note_defection, talks.drop_dead_deals),
    WorldWon: (diplomacy.note_world_won, wonders.note_world_won, talks.drop_dead_deals),
    TourBegan: (diplomacy.note_tour,),
    EnvoysPlayed: (talks.drop_dead_deals,),
    WaveLanded: (conduct.note_conquest, talks.drop_dead_deals),
    DealMade: (timeline.remember, conduct.note_deal, talks.drop_dead_deals),
    LeftClub: (
        morale.miss_friend,
        promises.note_departure,
        fans.note_sale,
        conduct.note_departure,
        fog.note_departure,
        life.note_departure,
        rival.note_move,
        talks.drop_dead_deals,
    ),
    Retired: (timeline.remember, farewell.note_retirement),
    Headline: (timeline.note_headline,),
    CoachApproached: (managers.note_poaching,),
    DivisionWon: (records.note_title, results.note_title_race, timeline.note_title, firsts.note_title),
    CupWon: (timeline.note_cup, firsts.note_cup),
    AwardWon: (timeline.remember, achievements.note_award, life.note_award),
    CoreChallenged: (achievements.note_core,),
    SeasonReviewed: (records.note_scorers, morale.go_on_break, rumours.bid_farewells, life.note_review),
}


def react(world: World) -> None:
    """Runs after each job and each command, so a reaction never sees a rule's work half done. It may emit too."""
    while world.happened:
        happening = world.happened.popleft()
        for reaction in REACTIONS.get(type(happening), ()):
            reaction(world, happening)
