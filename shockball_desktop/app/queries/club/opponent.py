"""The opponent report: how the next opponent plays, where it is weak, and what to try."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from shockball_desktop.app.matches.stored import unpacked
from shockball_desktop.app.matches.views import StackView
from shockball_desktop.app.queries.preview import likely_setups
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import plans
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.world import World
from shockball_desktop.domain.calls import title
from shockball_desktop.domain.errors import SaveError
from shockball_desktop.domain.instructions import Defence, Lane, Length, Post, Shooting, order_words
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import SLOTS, Formation, Tactics, posts_of
from shockball_desktop.match.analysis.record_of_play import RecordOfPlay
from shockball_desktop.match.engine.coaching.advice import advise, best_attack, best_defence
from shockball_desktop.match.engine.coaching.planning import BY_OPPONENT, stacks_of
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.matchups import lane_edges
from shockball_desktop.match.setup import Team
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr


@dataclass(frozen=True, slots=True)
class Finding:
    about: str
    """The field of the tactics that could answer it; or "coach"."""
    fact: str
    idea: str


@dataclass(frozen=True, slots=True)
class OpponentReport:
    club: int
    formation: Formation
    """The likeliest."""
    matches: int
    scored: int
    conceded: int
    """These three are of its latest matches."""
    findings: tuple[Finding, ...]
    ours: tuple[StackView, ...]
    theirs: tuple[StackView, ...]
    lane_edges: tuple[float, ...]
    """The outcomes of the roll that the user's side gains in its left, centre and right lanes."""
    suggested: Tactics
    """His present tactics, with the instructions that his assistant would give."""
    eight: tuple[int | None, ...]
    """Their likely players, by place."""
    goals_through: tuple[tuple[int, int], ...]
    """Their players, and the goals that each scored or made in its latest matches."""


_WEAK_LANES = {
    Lane.LEFT: Phrase("Your left side has the better of their right, where {names} play."),
    Lane.CENTRE: Phrase("They are soft through the middle, where {names} play."),
    Lane.RIGHT: Phrase("Your right side has the better of their left, where {names} play."),
}
_STOPS = {
    Length.SHORT: Phrase("{defence} stops short plays."),
    Length.LONG: Phrase("{defence} stops long plays."),
}
_FOILS = {
    Shooting.PATIENT: Phrase("{defence} upsets a side that works the ball in."),
    Shooting.EARLY: Phrase("{defence} stops shots from far out."),
}


def opponent_report(session: Session, fixture: Fixture, side: int) -> OpponentReport:
    world, club = session.world, session.world.clubs[fixture.clubs[1 - side]]
    rules, setups = world.rules, likely_setups(world, fixture)
    ours, theirs = ((setups[0][1].home, setups[0][1].away)[index] for index in (side, 1 - side))
    past = _record_of_play(session, club.id)
    seen = stacks_of(rules, ours), stacks_of(rules, theirs)
    suggested = replace(ours.tactics, **{name: advise(rules, name, *seen, theirs.tactics) for name in BY_OPPONENT})
    strongest = _strongest_shape(world, fixture.clubs[side])
    findings = [_shape(theirs.tactics.formation, past, ours.tactics.formation, strongest)]
    if rules.instructions.heeded:
        prepared = (setups[-1][1].home, setups[-1][1].away)[1 - side]
        chance = None if len(setups) == 1 else plans.chance_of_preparing(world, club)
        findings += [
            _attack(rules, theirs.tactics, past),
            _defence(rules, theirs.tactics, past),
            _lanes(suggested.lane, theirs),
            _danger(suggested.mark, theirs, past),
            _coach(world.coaches[club.id].name, chance, theirs, prepared, ours),
        ]
    return OpponentReport(
        club.id,
        theirs.tactics.formation,
        past.matches,
        past.scored,
        past.conceded,
        tuple(findings),
        stack_views(ours),
        stack_views(theirs),
        tuple(lane_edges(rules, *seen)),
        suggested,
        tuple(player.id if player else None for player in theirs.players[: 2 * SLOTS]),
        tuple(past.goals_through.items()),
    )


def stack_views(team: Team) -> tuple[StackView, ...]:
    roles = team.tactics.formation.roles
    return tuple(StackView(post, roles[slot], _names(team, [slot])) for slot, post in enumerate(posts_of(roles)))


def _names(team: Team, slots: list[int]) -> str:
    players = [team.players[slot + line] for slot in slots for line in (0, SLOTS)]
    if not any(players):
        return tr("the bots")
    return listed(surnames([player.name if player else tr("Bot") for player in players]))


def _record_of_play(session: Session, club: int) -> RecordOfPlay:
    past = RecordOfPlay()
    for fixture in islice(_latest(session, club), session.world.rules.planning.matches_seen):
        if stored := session.archive.replay(fixture.id):
            try:
                past.add(unpacked(stored.record), fixture.clubs.index(club))
            except SaveError:
                continue
    return past


def _latest(session: Session, club: int) -> Iterator[Fixture]:
    """Those of this season, and then of the last."""
    for fixtures in (
        lambda: session.world.fixtures.values(),
        lambda: session.archive.fixtures(session.world.state.season - 1),
    ):
        yield from sorted((one for one in fixtures() if one.played and club in one.clubs), key=lambda one: -one.day)


def _strongest_shape(world: World, club: int) -> Formation:
    """The one whose best eight have the highest ratings in their places."""
    squad = Squad(world.rules, world.squads[club])

    def ratings(shape: Formation) -> float:
        eight = zip(squad.lineup(shape), shape.roles * 2, strict=False)
        return sum(player.rating(role) for player, role in eight if player)

    return max(Formation, key=ratings)


def _shape(formation: Formation, past: RecordOfPlay, ours: Formation, strongest: Formation) -> Finding:
    fact = tr("They are likely to line up in {formation}.", formation=formation.label)
    if past.matches > 1 and past.formations[formation]:
        times, matches = past.formations[formation], past.matches
        fact += " " + plural(
            "They used it in {times} of their last {n} match.",
            "They used it in {times} of their last {n} matches.",
            matches,
            times=times,
        )
    elif past.matches and not past.formations[formation]:
        before = past.formations.most_common(1)[0][0]
        fact += " " + tr("That would be a change: lately they have played {formation}.", formation=before.label)
    if formation.counters is ours:
        fact += " " + tr("That counters your {formation}.", formation=ours.label)
    counter = next((one for one in Formation if one.counters is formation), None)
    idea = tr("{counter} counters it.", counter=counter.label) if counter else tr("Nothing counters it.")
    idea += " " + tr("Your players are best suited to {formation}.", formation=strongest.label)
    return Finding("formation", fact, idea)


def _attack(rules: Ruleset, tactics: Tactics, past: RecordOfPlay) -> Finding:
    habits = listed(order_words(name, getattr(tactics, name)) for name in ("length", "shooting"))
    fact = tr("They {habits}.", habits=habits)
    if past.plays:
        long = sum(count for play, count in past.plays.items() if play in rules.plays and rules.plays[play].steps > 1)
        fact += " " + tr("Lately {share:.0%} of their runs and passes have been long.", share=long / past.plays.total())
    ideas = []
    for wording, answer in (
        (_STOPS.get(tactics.length), best_defence(rules, tactics.length, Shooting.MIXED)),
        (_FOILS.get(tactics.shooting), best_defence(rules, Length.MIXED, tactics.shooting)),
    ):
        if wording and answer is not Defence.MIXED:
            ideas.append(wording(defence=answer.label))
    return Finding("defence", fact, " ".join(ideas) or tr("No one defence stops that."))


def _defence(rules: Ruleset, tactics: Tactics, past: RecordOfPlay) -> Finding:
    usual = tactics.defence
    if usual is Defence.MIXED:
        return Finding("length", tr("They mix their defences."), tr("No way of attacking has an edge on that."))
    fact = tr("They are likely to defend with {defence}.", defence=usual.label)
    for lately, times in past.defences.most_common(1):
        fact += " " + (
            tr("Lately they have shown it {share:.0%} of the time.", share=times / past.defences.total())
            if lately == usual
            else tr("That would be a change: lately they have preferred {defence}.", defence=title(lately))
        )
    length, shooting = best_attack(rules, usual)
    ways = [order_words("length", length)] * (length is not Length.MIXED)
    ways += [order_words("shooting", shooting)] * (shooting is not Shooting.MIXED)
    return Finding(
        "length",
        fact,
        tr("It is open to sides that {ways}, if they have the players for it.", ways=listed(ways))
        if ways
        else tr("It has no clear weakness."),
    )


def _lanes(lane: Lane, theirs: Team) -> Finding:
    if lane.number is None:
        return Finding(
            "lane", tr("No lane is clearly softer than the others."), tr("Attacking one would only warn them.")
        )
    slots = [slot for slot, post in enumerate(posts_of(theirs.tactics.formation.roles)) if post.lane == -lane.number]
    return Finding(
        "lane",
        _WEAK_LANES[lane](names=_names(theirs, slots)),
        tr("You could {order}.", order=order_words("lane", lane)),
    )


def _danger(mark: Post, theirs: Team, past: RecordOfPlay) -> Finding:
    playing = [player for player in theirs.players[: 2 * SLOTS] if player]
    if past.scored > 2 and (star := max(playing, key=lambda player: past.goals_through[player.id], default=None)):
        fact = plural(
            "{player} has scored or made {goals} of their last {n} goal.",
            "{player} has scored or made {goals} of their last {n} goals.",
            past.scored,
            player=star.name,
            goals=past.goals_through[star.id],
        )
    elif star := max(playing, key=lambda player: player.overall, default=None):
        fact = tr("Their best player is {player}.", player=star.name)
    else:
        fact = tr("They have only bots.")
    if mark is Post.NOBODY:
        return Finding(
            "mark", fact, tr("Nobody stands out enough to be worth marking, which gives the rest more room.")
        )
    slot = posts_of(theirs.tactics.formation.roles).index(mark)
    advice = (
        Phrase("You could mark {names}, who take turns in one place.")
        if star in theirs.players[slot : 2 * SLOTS : SLOTS]
        else Phrase("But your staff expect more to come through {names}, and would mark them instead.")
    )
    return Finding("mark", fact, advice(names=_names(theirs, [slot])))


def _coach(name: str, chance: float | None, usual: Team, prepared: Team, ours: Team) -> Finding:
    """`chance` is that he will prepare, unless it is known what he will do."""
    orders = []
    for instruction in BY_OPPONENT:
        choice = getattr(prepared.tactics, instruction)
        if chance is None or choice is not getattr(usual.tactics, instruction):
            if instruction == "mark" and choice is not Post.NOBODY:
                slot = posts_of(ours.tactics.formation.roles).index(choice)
                orders.append(tr("mark {names}", names=_names(ours, [slot])))
            else:
                orders.append(order_words(instruction, choice))
    if chance is None:
        fact = tr(
            "Against your present lineup, their coach, {coach}, will have them {orders}.",
            coach=name,
            orders=listed(orders),
        )
        return Finding(
            "coach", fact, tr("He will think again at half-time.") if prepared.adjusts else tr("He will keep to that.")
        )
    fact = tr(
        "Their coach, {coach}, prepares for about {share:.0%} of his opponents.", coach=name, share=round(chance, 1)
    )
    idea = (
        tr("If he prepares for you, they will {orders}.", orders=listed(orders))
        if orders
        else tr("It would change nothing at kickoff.")
    )
    return Finding("coach", fact, " ".join([idea, tr("He then adjusts at half-time too.")]))
