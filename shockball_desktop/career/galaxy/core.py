"""The champion's voyage: through two guardian teams, to the machines at the galaxy's centre."""

from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import envoys, machines
from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.history import Honour, Reason
from shockball_desktop.career.news.kinds.competitions import CoreAwaits, CoreChallenged
from shockball_desktop.career.news.kinds.machines import CoreBeaten, GuardianPlayed
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import VOYAGE, Foe
from shockball_desktop.text.translate import tr

COMPETITION = "core"


def champion(world: World) -> Club | None:
    """Once the season is decided."""
    return world.clubs[league.table(world, 1)[0].club] if world.state.reviewed else None


def next_foe(world: World) -> Foe:
    return VOYAGE[world.campaign.stage]


def check(world: World, club: Club) -> None:
    if champion(world) is not club:
        raise Refusal(
            tr("Only the champion of division 1 may challenge the Core."),
            tr("Win it, and challenge in the close season."),
        )
    if world.state.core_season == world.state.season:
        raise Refusal(tr("The Core takes one challenge a season."), tr("Win the league again."))


def begin(world: World, club: Club) -> None:
    """The next match of the user's voyage waits to be played, as one of his fixtures does."""
    check(world, club)
    world.state.challenging = True


def run_core(world: World) -> None:
    """A computer's champion sets out two days after the final. The user is invited to."""
    state = world.state
    if (
        state.core_season < state.season
        and state.day == league.final_day(world.rules, state) + 2
        and (club := champion(world))
    ):
        if club.id == world.manager.club and not world.unattended:
            world.emit(CoreAwaits())
            return
        while state.core_season < state.season:
            enter(world, club, machines.play(world, club, next_foe(world)))


def enter(world: World, club: Club, played: Friendly) -> None:
    """A defeat ends the voyage, and teaches one insight; or two, if it was at the Core itself."""
    rules, state, campaign, foe = world.rules.core, world.state, world.campaign, next_foe(world)
    learned = 0 if played.won else machines.learn(world, club.id, 1 + (foe is Foe.CORE))
    if played.won and foe is not Foe.CORE:
        campaign.stage += 1
    else:
        state.core_season, campaign.stage = state.season, 0
    prize, result = (
        int(rules.prize if foe is Foe.CORE else rules.guardian_prize),
        (played.id, played.scored, played.conceded, played.won),
    )
    money.pay(world, club, prize * played.won, Reason.PRIZES)
    if foe is Foe.CORE:
        world.emit(CoreChallenged(club.id, *result, prize, learned))
    else:
        world.emit(GuardianPlayed(club.id, *result, foe, prize, learned))
    if played.won:
        envoys.free_worlds(world, None if foe is Foe.CORE else 1)
    if played.won and foe is Foe.CORE:
        if world.is_ours(club.id) and not world.record.counts.get(Feat.CORE_WINS):
            world.emit(CoreBeaten(club.id))
        world.outbox.append(Honour(world.next_id("honour"), state.season, COMPETITION, None, club.id))
        for player in world.squads[club.id]:
            player.fame += rules.fame
