"""What each tactic, instruction and duty does and costs, in the engine's own numbers."""

from shockball_desktop.domain.calls import title
from shockball_desktop.domain.instructions import Defence, Duty, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr

_LENGTHS = {
    Length.MIXED: Phrase("Your players mix short plays with long ones, so no one defence stops them."),
    Length.SHORT: Phrase("Safer plays that gain one step. They take longer to reach the goal."),
    Length.LONG: Phrase("Plays that gain two or three steps. More of them are lost."),
}
_SHOOTING = {
    Shooting.MIXED: Phrase("Centers shoot from two or three steps out, and the others from closer."),
    Shooting.PATIENT: Phrase("Fewer shots, from closer in. Each extra play risks the ball."),
    Shooting.EARLY: Phrase("More shots, from further out. More of them miss."),
}
_DUTIES = {
    Duty.FREE: Phrase("He chooses by his role and his skills."),
    Duty.SHOOT: Phrase("He shoots from further out. It suits a good thrower."),
    Duty.CREATE: Phrase("He passes more and shoots less. It suits a good passer, but defenders come to expect it."),
    Duty.CARRY: Phrase("He runs more. It suits a tough player, but defenders come to expect it."),
    Duty.TACKLE: Phrase("He wins more challenges, but fouls {fouls:g} times as often, and risks cards and bans."),
}


def explain_duty(rules: Ruleset, duty: Duty) -> str:
    return _DUTIES[duty](fouls=rules.duties[duty].fouls)


def explain_captaincy(rules: Ruleset) -> str:
    return tr(
        "The captain plays {pride:.0%} better himself, and each 10 points of his leadership add {share:.1%} "
        "to everyone. If you name nobody, the best leader of the eight is captain.",
        pride=rules.instructions.pride,
        share=10 * rules.modifiers.captain,
    )


def _instructions(rules: Ruleset, tactics: Tactics) -> dict[str, str]:
    stopped = [title(name) for name, play in rules.plays.items() if play.stops == tactics.defence]
    beaten_by = [title(name) for name, play in rules.plays.items() if play.beats == tactics.defence]
    return {
        "lane": tr("The ball goes wherever play takes it.")
        if tactics.lane is Lane.ANY
        else tr("More of your play goes through that lane, but they come to expect it there."),
        "length": _LENGTHS[tactics.length](),
        "shooting": _SHOOTING[tactics.shooting](),
        "defence": tr("Your side shows all four defences alike.")
        if tactics.defence is Defence.MIXED
        else tr("Stops {stopped}.\nOpen to {open}.", stopped=listed(stopped), open=listed(beaten_by)),
        "mark": tr("Nobody is singled out.")
        if tactics.mark is Post.NOBODY
        else tr("That stack finds every play harder, and the other three get more room."),
    }


def explain(rules: Ruleset, tactics: Tactics) -> dict[str, str]:
    shape = rules.formations[tactics.formation.name.lower()]
    style, boost, beaten = rules.styles[tactics.style], rules.boosts[tactics.boost], tactics.formation.counters
    parts = [
        (Phrase("build-up {share:+.0%}"), shape.build_up),
        (Phrase("finishing {share:+.0%}"), shape.finishing),
        (Phrase("defence {share:+.0%}"), shape.defence),
    ]
    name, effects = tactics.formation.label, listed(part(share=share) for part, share in parts if share)
    formation = [
        tr("{name}: {effects}.", name=name, effects=effects) if effects else tr("{name} is neutral.", name=name),
        tr("It counters {other}.", other=beaten.label) if beaten else tr("Nothing counters it."),
    ]
    return _instructions(rules, tactics) | {
        "formation": " ".join(formation),
        "style": tr(
            "Throwing and passing {craft:+.0%} for Centers and Wings; toughness "
            "and blocking {grit:+.0%} for Wings and Guards.",
            craft=style.craft,
            grit=style.grit,
        )
        if style.craft or style.grit
        else tr("This style changes no skill."),
        "boost": tr(
            "Strength {strength:+.1%}, energy drain ×{drain:g}, injuries ×{injuries:g}, fouls ×{fouls:g}.",
            strength=boost.strength,
            drain=boost.drain,
            injuries=boost.injuries,
            fouls=boost.fouls,
        )
        if (boost.strength, boost.drain, boost.injuries, boost.fouls) != (0, 1, 1, 1)
        else tr("On adds a little strength, but brings tiredness, fouls and injuries. Anti does the reverse."),
        "threshold": plural(
            "A player changes with the other of his stack below this energy. A newcomer is cold for {n} minute.",
            "A player changes with the other of his stack below this energy. A newcomer is cold for {n} minutes.",
            rules.energy.cold_minutes,
        ),
    }
