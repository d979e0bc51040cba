"""Puts a dilemma to each club every couple of weeks: one whose conditions hold, with a cast picked from the world."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.competitions import league
from shockball_desktop.career.dilemmas import answering, effects, facts
from shockball_desktop.career.dilemmas.facts import Scene
from shockball_desktop.career.dilemmas.library import condition, dilemmas, dilemmas_with, names_used
from shockball_desktop.career.dilemmas.model import FOUND_BY_PLAYER, Dilemma, Opposite
from shockball_desktop.career.dilemmas.state import Agenda, Decision, Sequel
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.life import purse
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people.bosses import boss_of, rival_at
from shockball_desktop.career.squad.character import come_to_know
from shockball_desktop.career.state import SATURDAY, TUESDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.rules.mods import Mod

_SEQUEL_DAYS = 120
"""For which a sequel that is due waits for its conditions to hold."""
_SUITORS = 6
_FIRST_WEEK, _WEEKS_AFTER_FINAL = 2, 1


def first_day(world: World, club: Club) -> int:
    """They are spread over a week, and start in the second of the season."""
    state = world.state
    return max(state.day + 1, state.season_start + 7 * (_FIRST_WEEK - 1)) + club.id % 7


def start_afresh(world: World, club: Club, old: Agenda | None) -> None:
    """The user has a new club. He is spared what he has lately seen, and what his predecessor set in motion."""
    agenda = world.agendas[club.id]
    agenda.sequels = []
    if old:
        agenda.due, agenda.seen, old.sequels = min(agenda.due, old.due), dict(old.seen), []


def run_dilemmas(world: World) -> None:
    """Each night, for the morning's post. On Tuesdays a sequel or a pressing one can take the place of the next."""
    rules, state = world.rules, world.state
    if not _in_season(world):
        return
    kickoff = league.spread_day(rules, state, 0, 1, SATURDAY)
    early = rules.dilemmas.days_early if state.day % 7 == TUESDAY and state.day > kickoff else 0
    for agenda in [agenda for agenda in world.agendas.values() if agenda.due <= state.day + early]:
        club = world.clubs[agenda.club]
        if boss_of(world, club.id) is None or (world.is_ours(club.id) and world.decisions):
            continue
        rng = world.rng("dilemma", club.id)
        if letter := _next_letter(world, club, agenda, rng, early=bool(early)):
            # Pre-season has only one.
            agenda.due = max(kickoff + 1, max(agenda.due, state.day) + rng.randint(*rules.dilemmas.days_between))
            put(world, letter)


def run_own_dilemmas(world: World) -> None:
    """The same for the user as a player, whose own start with the league."""
    state, club = world.state, world.clubs.get(world.followed or 0)
    if not (world.as_player and club and club.id in world.spells and _in_season(world)) or world.decisions:
        return
    life, rng, early = world.life, world.rng("own dilemma"), state.day % 7 == TUESDAY
    if life.due <= state.day + early * world.rules.dilemmas.days_early and (
        letter := _next_letter(world, club, life, rng, early=early)
    ):
        life.due = max(life.due, state.day) + rng.randint(*world.rules.life.days_between)
        put(world, letter)


def put(world: World, letter: DilemmaPut) -> None:
    """The user gets a letter. A computer manager answers at once."""
    state, club = world.state, world.clubs[letter.club]
    effects.agenda_of(world, letter).seen[letter.dilemma] = state.season
    if not (letter.own or world.is_ours(club.id)):
        answering.carry_out(world, letter, answering.best_answer(world, letter))
        return
    if letter.player:
        come_to_know(world, world.players[letter.player])
    match = world.next_fixture(club.id)
    deadline = min(
        state.day + world.rules.dilemmas.days_to_answer, match.day if match else state.season_end, state.season_end
    )
    letter.decision = number = world.next_id("decision")
    world.decisions[number] = Decision(number, state.season, state.week, club.id, deadline, letter)
    world.emit(letter)
    if letter.is_delegated(world) and not letter.script.talk:
        answering.leave_to_assistant(world, number)


def cast(
    world: World, club: Club, key: str, rng: Random, given: Sequel | None = None, today: Scene | None = None
) -> DilemmaPut | None:
    """Its letter, if it fits this club today. A sequel is `given` its cast."""
    dilemma, today = dilemmas_with(world.mods)[key], Scene(world, club) if today is None else today
    when = condition(dilemma.when)
    known, colony = given.rival if given else None, None
    if dilemma.colony and (colony := _colony(today, dilemma, rng, given.colony if given else None)) is None:
        return None
    if dilemma.rival not in FOUND_BY_PLAYER:
        rival, fee = _opposite(today.at(colony) if colony else today, dilemma, rng, known)
        if (dilemma.rival and rival is None) or (
            when and not when.holds(Scene(world, club, None, rival) if rival else today)
        ):
            return None
    lead = world.manager.player if dilemma.own else given.player if given else None
    for player in _fitting(today, dilemma.player, rng, lead, None):
        if player and not all(effects.suits(world.rules, player, answer) for answer in dilemma.answers):
            continue
        if dilemma.rival in FOUND_BY_PLAYER:
            rival, fee = _opposite(Scene(world, club, player), dilemma, rng, known)
            if rival is None or (when and not when.holds(Scene(world, club, player, rival))):
                continue
        for other in _fitting(today, dilemma.other, rng, given.other if given else None, player):
            first, second, third = (one.id if one else None for one in (player, other, rival))
            income = purse.season_pay(world) if dilemma.own else int(money.ordinary_income(world, club.division))
            letter = DilemmaPut(key, club.id, income, first, second, third, fee, colony=colony.id if colony else None)
            letter.modded = None if dilemma is dilemmas().get(key) else dilemma
            if not any(effects.obstacle(world, letter, answer, money_counts=False) for answer in dilemma.answers):
                letter.after = given.after if given else None
                return _with_words(Scene(world, club, player, rival, colony=colony), letter)
    return None


def _in_season(world: World) -> bool:
    state = world.state
    last = min(league.final_day(world.rules, state) + 7 * _WEEKS_AFTER_FINAL, state.season_end - 7)
    return state.week >= _FIRST_WEEK and state.day < last


def _next_letter(world: World, club: Club, agenda: Agenda | Life, rng: Random, *, early: bool) -> DilemmaPut | None:
    letter = (_sequel(world, club, agenda, rng) or _pressing(world, club, agenda, rng)) if early else None
    if letter is None and agenda.due <= world.state.day:
        letter = _sequel(world, club, agenda, rng) or _fresh(world, club, agenda, rng)
    return letter


def _written_for(world: World, agenda: Agenda | Life) -> dict[str, Dilemma]:
    return _of_kind(world.mods, isinstance(agenda, Life))


@lru_cache(maxsize=16)
def _of_kind(mods: tuple[Mod, ...], own: bool) -> dict[str, Dilemma]:
    return {key: one for key, one in dilemmas_with(mods).items() if one.own is own}


def _pressing(world: World, club: Club, agenda: Agenda | Life, rng: Random) -> DilemmaPut | None:
    """One that belongs to this very week, such as a crisis or a derby, and so does not wait for its turn."""
    rules, seen, today = world.rules.dilemmas, agenda.seen, Scene(world, club)
    recent = world.state.season - rules.seasons_before_repeat
    keys = [
        key
        for key, one in _written_for(world, agenda).items()
        if one.weight >= rules.pressing and seen.get(key, recent) <= recent
    ]
    return next(filter(None, (cast(world, club, key, rng, None, today) for key in keys)), None)


def _fresh(world: World, club: Club, agenda: Agenda | Life, rng: Random) -> DilemmaPut | None:
    """By weight, among those that the club has not had lately; failing that, the one that it had longest ago."""
    seen, recent = agenda.seen, world.state.season - world.rules.dilemmas.seasons_before_repeat
    order = sorted(
        (max(recent, seen.get(key, recent)), rng.expovariate(dilemma.weight), key)
        for key, dilemma in _written_for(world, agenda).items()
        if dilemma.weight
    )
    today = Scene(world, club)
    return next(filter(None, (cast(world, club, key, rng, None, today) for *_, key in order)), None)


def _sequel(world: World, club: Club, agenda: Agenda | Life, rng: Random) -> DilemmaPut | None:
    day = world.state.day
    agenda.sequels = [one for one in agenda.sequels if day <= one.due + _SEQUEL_DAYS]
    for sequel in agenda.sequels:
        for key in sequel.dilemmas if sequel.due <= day else ():
            if key in _written_for(world, agenda) and (letter := cast(world, club, key, rng, sequel)):
                agenda.sequels.remove(sequel)
                return letter
    return None


def _fitting(today: Scene, wanted: str, rng: Random, only: int | None, lead: Player | None) -> Iterator[Player | None]:
    """The players who could take a part, in any order. If there is no such part, it yields None once."""
    if not wanted:
        yield None
        return
    world, club = today.world, today.club
    squad = [
        one for one in today.squad if one is not lead and (one.id == only if only else one.id != world.manager.player)
    ]
    test, first = condition(wanted), rng.randrange(len(squad) or 1)
    for player in squad[first:] + squad[:first]:
        if test is None or test.holds(Scene(world, club, player, None, lead) if lead else today.of(player)):
            yield player


def _colony(today: Scene, dilemma: Dilemma, rng: Random, only: int | None) -> Planet | None:
    test = condition(dilemma.colony)
    fitting = [
        one
        for one in today.world.colonies[today.club.id]
        if only in (None, one.id) and (test is None or test.holds(today.at(one)))
    ]
    return rng.choice(fitting) if fitting else None


def _opposite(scene: Scene, dilemma: Dilemma, rng: Random, given: int | None) -> tuple[Club | None, int]:
    """The other club, and its bid for the player or the colony. It always has a computer manager."""
    world, club, player = scene.world, scene.club, scene.player
    if dilemma.rival is None:
        return None, 0
    if dilemma.rival is Opposite.SUITOR and player:
        bigger = [
            one
            for one in world.clubs.values()
            if one.division <= club.division and one is not club and rival_at(world, one.id)
        ]
        for suitor in sorted(rng.sample(bigger, min(len(bigger), _SUITORS)), key=lambda one: one.id != given):
            if fee := dealer.tempting_bid(world, suitor, player):
                return suitor, fee
        return None, 0
    found = given or _chosen(scene, dilemma.rival)
    if not (found and found != club.id and rival_at(world, found)):
        return None, 0
    selling = scene.colony and any(answer.cede for answer in dilemma.answers)
    price = assets.asking_price(world, club, scene.colony) if selling and scene.colony else 0.0
    return world.clubs[found], int(round(price, -4))


def _chosen(scene: Scene, how: Opposite) -> int | None:
    world, club = scene.world, scene.club
    if how in (Opposite.NEXT, Opposite.LAST):
        match = scene.coming if how is Opposite.NEXT else scene.last
        return match.opponent(club.id) if match else None
    if how is Opposite.DERBY:
        return scene.derby_rival
    if how is Opposite.ENEMY:
        return scene.enemy
    if how is Opposite.NEIGHBOUR:
        near = scene.colony or holdings.home(world, club.id)
        return next(other for other in holdings.neighbours(world, near) if other != club.id)
    if how is Opposite.LEADER:
        return next((one.id for one in world.division(club.division) if world.boardrooms[one.id].position == 1), None)
    return getattr(scene.player, "home_club" if how is Opposite.HOME else "former_club", None)


def _with_words(scene: Scene, letter: DilemmaPut) -> DilemmaPut:
    world, club, player, rival = scene.world, scene.club, scene.player, scene.rival
    names = {
        "world": club.home_name,
        "ground": club.stadium,
        "coach": world.coaches[club.id].name,
        "agent": world.backrooms[club.id].agent,
        "you": world.spells[club.id].name,
    }
    if player:
        home = world.clubs.get(player.home_club or 0, club).home_name
        names |= {
            "home": home,
            "role": player.role.name.title(),
            "species": world.rules.species[player.species].name,
            "injury": player.injury,
        }
        letter.traits = player.traits if any(one.gains or one.loses for one in letter.script.outcomes) else ()
    if letter.own:
        nemesis = world.players.get(world.life.rival or 0)
        names |= {"boss": names["you"], "agent": purse.agent_name(world), "nemesis": nemesis.name if nemesis else ""}
    if rival:
        names |= {"manager": world.spells[rival.id].name, "rival_world": rival.home_name}
    if scene.colony:
        names["region"] = perks.region_of(world, scene.colony).key
    used = names_used(letter.script) | {"manager"}
    letter.names = {key: name for key, name in names.items() if key in used}
    numbers = {*facts.CLUB, *facts.PLAYER, *facts.RIVAL, *facts.LIFE, *facts.COLONY}
    letter.facts = {name: scene[f"_{name.upper()}_"] for name in sorted(used) if name.upper() in numbers}
    return letter
