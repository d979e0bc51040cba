"""What an answer does to the world. `costs.py` says the same in words, so change the two together."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from shockball_desktop.career.competitions import plans
from shockball_desktop.career.dilemmas import galaxy_effects
from shockball_desktop.career.dilemmas.model import Answer, Outcome
from shockball_desktop.career.dilemmas.state import Agenda, Sequel
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.history import Reason
from shockball_desktop.career.life import purse, standing
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people import conduct, fans, rivalries
from shockball_desktop.career.people.bosses import change_confidence, change_reputation, remember_user, rival_at
from shockball_desktop.career.people.club_state import Origin
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.players.development import improve
from shockball_desktop.career.squad import bonds, injuries, promises
from shockball_desktop.career.squad.morale import feel
from shockball_desktop.career.squad.state import Tie
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.life import Gauge
from shockball_desktop.domain.names import surname
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of
from shockball_desktop.text.translate import Phrase, tr

_FEWEST_TRAITS = 2
_TIES = {"friends": Tie.FRIENDS, "feud": Tie.FEUD, "mentor": Tie.MENTOR, "pupil": Tie.MENTOR, "peace": None}


def obstacle(world: World, letter: DilemmaPut, answer: Answer, *, money_counts: bool = True) -> Refusal | None:
    """The reason why it cannot be given today, if there is one."""
    club, player = world.clubs[letter.club], _still_here(world, letter, letter.player)
    try:
        if money_counts and answer.money < 0 and letter.own:
            purse.check_affordable(world, -letter.credits(answer))
        elif money_counts and answer.money < 0:
            money.check_affordable(world, club, -letter.credits(answer), Phrase("That would cost {cost:,}."))
        if player is None and (answer.sell or answer.promise or answer.rush):
            raise Refusal(tr("He has left the club."))
        if player and answer.promise:
            promises.check_promise(world, player, answer.promise)
        if player and answer.rush:
            injuries.check_rush(world.rules, player)
        if player and answer.sell:
            conduct.check_sale(world, _sale(letter))
        galaxy_effects.check(world, letter, answer, money_counts=money_counts)
    except Refusal as refusal:
        return refusal
    return None


def agenda_of(world: World, letter: DilemmaPut) -> Agenda | Life:
    return world.life if letter.own else world.agendas[letter.club]


def suits(rules: Ruleset, player: Player, answer: Answer) -> bool:
    """Whether he lacks any trait that it gives, has any that it takes, and would be left with enough."""
    return all(
        outcome.gains not in player.traits
        and (not outcome.loses or outcome.loses in player.traits)
        and len(traits_after(rules, player.traits, outcome)) >= min(_FEWEST_TRAITS, len(player.traits))
        for outcome in answer.outcomes
    )


def apply(world: World, letter: DilemmaPut, topic: str, outcome: Outcome) -> None:
    """Whatever has become impossible since the letter was written is left out."""
    club = world.clubs[letter.club]
    player, other = (_still_here(world, letter, one) for one in (letter.player, letter.other))
    _on_club(world, club, letter, topic, outcome)
    galaxy_effects.apply(world, letter, outcome)
    for one, mood, away in ((player, outcome.mood, outcome.away), (other, outcome.other_mood, outcome.other_away)):
        if one and mood:
            feel(world, club.id, Factor(Cause.DECISION, mood, topic), one)
        if one and away:
            injuries.give_leave(one, away)
    if player and other and outcome.bond:
        first, second = (other, player) if outcome.bond == "pupil" else (player, other)
        bonds.tie(world, club.id, first.id, second.id, _TIES[outcome.bond])
    if letter.rival in world.clubs:
        if outcome.regard and world.is_ours(club.id):
            remember_user(rival_at(world, letter.rival), Factor(Cause.DECISION, outcome.regard, topic))
        if outcome.heat:
            rivalries.heat_up(world, club.id, letter.rival, outcome.heat, Origin.WORDS)
    if outcome.sequel:
        cast = letter.player, letter.other, letter.rival, letter.decision, letter.colony
        agenda_of(world, letter).sequels.append(Sequel(outcome.sequel, world.state.day + 7 * outcome.weeks, *cast))
    if player:
        _on_player(world, club, player, outcome)
        if outcome.sell:
            with suppress(Refusal):
                deals.make_deal(world, _sale(letter))


def _still_here(world: World, letter: DilemmaPut, player: int | None) -> Player | None:
    found = world.players.get(player or 0)
    return found if found and found.club == letter.club else None


def _sale(letter: DilemmaPut) -> Deal:
    return Deal(letter.rival or 0, letter.club, [], [letter.player or 0], letter.fee)


def _on_club(world: World, club: Club, letter: DilemmaPut, topic: str, outcome: Outcome) -> None:
    if letter.own:
        world.manager.savings = max(0, world.manager.savings + letter.credits(outcome))
        for gauge in Gauge:
            if letter.club == world.followed or gauge not in (Gauge.TRUST, Gauge.MATES):
                standing.change(world, gauge, Factor(Cause.DECISION, getattr(outcome, gauge), topic))
    else:
        money.pay(world, club, letter.credits(outcome), Reason.DECISIONS)
    club.fans += int(club.fans * outcome.following / 100)
    if outcome.squad:
        feel(world, club.id, Factor(Cause.DECISION, outcome.squad, topic))
    if outcome.fans:
        fans.stir(world, club.id, Factor(Cause.DECISION, outcome.fans, topic))
    if outcome.board:
        change_confidence(world, club.id, Factor(Cause.DECISION, outcome.board, topic))
    change_reputation(world, club.id, outcome.reputation)
    if outcome.discord:
        home = holdings.home(world, club.id)
        home.discord = clamp(home.discord + outcome.discord)
    for player in world.squads[club.id] if outcome.squad_energy else ():
        player.energy = clamp(player.energy + outcome.squad_energy)
    if outcome.ground:
        club.stadium = ground_name(
            letter, outcome, world.players[letter.player].name if letter.player in world.players else ""
        )


def ground_name(letter: DilemmaPut, outcome: Outcome, player: str) -> str:
    """A name is never translated."""
    values = defaultdict(str, {**letter.names, "player": player, "surname": surname(player)})
    return outcome.ground.format_map(values).strip()[:100] or "?"


def _on_player(world: World, club: Club, player: Player, outcome: Outcome) -> None:
    player.energy = clamp(player.energy + outcome.energy)
    for name, change in outcome.skills.items():
        improve(player, name, change)
    if outcome.gains or outcome.loses:
        player.traits = traits_after(world.rules, player.traits, outcome)
        player.want = effects_of(world.rules, player.traits).want or player.want
    if outcome.settles:
        player.unrest, player.wants_out = 0, False
        world.rooms[club.id].drop(Cause.OLD_QUARREL, player.id)
    if outcome.captain and world.is_ours(club.id):
        plans.name_captain(world, club, player)
    if outcome.hurt and not world.protected(player):
        injuries.injure(world, player, outcome.hurt, outcome.injury)
    with suppress(Refusal):
        if outcome.rush:
            injuries.rush_back(world.rules, player)
        if outcome.promise:
            promises.promise(world, player, outcome.promise)


def traits_after(rules: Ruleset, traits: Sequence[str], outcome: Outcome) -> tuple[str, ...]:
    """One that he gains takes the place of any that he has from the same group."""
    gained = rules.traits.get(outcome.gains)
    kept = [
        one
        for one in traits
        if one != outcome.loses and not (gained and one in rules.traits and rules.traits[one].group == gained.group)
    ]
    return (*kept, outcome.gains) if gained else tuple(kept)
