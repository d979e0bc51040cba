"""What hangs on the user's match for an arena or against the machines, in words."""

from shockball_desktop.career.galaxy import envoys
from shockball_desktop.career.galaxy.engagements import Engagement
from shockball_desktop.career.galaxy.state import Tour
from shockball_desktop.career.world import World
from shockball_desktop.domain.realms import VOYAGE, Foe
from shockball_desktop.text.translate import tr

Stakes = tuple[str, str, str]
"""Before the match; after a win for the first-named side; and after its defeat."""


def stakes_of(world: World, engagement: Engagement) -> Stakes:
    club, _, tour, foe = engagement
    if tour:
        return _of_tour(world, tour)
    if foe is Foe.ENVOYS:
        visit = envoys.visit_to(world, club.id)
        if not (stake := visit and envoys.at_stake(world, visit)):
            return "", tr("The envoys leave without a word."), tr("The envoys have seen what they came to see.")
        name = stake.name
        return (
            tr("If you lose, the Core takes {planet}.", planet=name),
            tr("{planet} is safe.", planet=name),
            tr("The Core takes {planet}.", planet=name),
        )
    over = tr("The voyage is over for this year.")
    if foe is Foe.CORE:
        return "", "", over
    after = VOYAGE[world.campaign.stage + 1].label
    return tr("If you win, you go on to {team}.", team=after), tr("The way to {team} is open.", team=after), over


def _of_tour(world: World, tour: Tour) -> Stakes:
    rules = world.rules.touring
    values = {"club": world.clubs[tour.club].name, "planet": world.planets[tour.planet].name, "all": rules.arenas}
    held = (tour.arenas, tour.arenas - 1) if tour.challenge_due else (tour.arenas + 1, tour.arenas)
    left = rules.matches - tour.matches - (not tour.challenge_due)
    won, lost = (
        tr("The tour of {planet} has failed.", **values)
        if rules.arenas - count > left
        else tr("{club} hold every arena, so their promoters can land.", **values)
        if count == rules.arenas
        else tr("{club} hold {count} of the {all} arenas.", count=count, **values)
        for count in held
    )
    if tour.challenge_due:
        return tr("The holders are trying to win an arena back, and so stop the next wave."), won, lost
    if rules.arenas - tour.arenas > left:
        return tr("{club} must win this arena, or the tour is over.", **values), won, lost
    return tr("{club} are playing for arena {count} of {all}.", count=held[0], **values), won, lost
