"""A player as he is during one match."""

from random import Random

from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.player import ENDURANCE, SKILLS, VISION, Player
from shockball_desktop.match.events import BOT
from shockball_desktop.match.setup import UNTAUGHT
from shockball_desktop.match.stacks import EnergyRates, Runner
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.traits import TraitRules
from shockball_desktop.rules.traits import effects_of

_MOST_LOST = 0.45
"""Of his strength, that a trait can have him lose to tiredness or to being cold."""


class Athlete(Runner):
    __slots__ = (
        "blur",
        "bond",
        "booked",
        "captaincy",
        "cast_as",
        "cold",
        "cold_until",
        "dislike",
        "duty",
        "flair",
        "fouls",
        "frailty",
        "learned",
        "morale",
        "own_rig",
        "player",
        "role",
        "sight",
        "skills",
        "spirit",
        "start",
    )

    def __init__(
        self,
        rules: Ruleset,
        rates: EnergyRates,
        number: int,
        player: Player,
        duty: Duty = Duty.FREE,
        taught: tuple[float, ...] = UNTAUGHT,
    ) -> None:
        perception, energy, traits = rules.perception, rules.energy, traits_in_match(rules, player)
        self.learned = learned = player.skills
        """His own skills, with what his club's worlds have taught him."""
        if taught != UNTAUGHT:
            self.learned = learned = [min(100.0, own + more) for own, more in zip(learned, taught, strict=True)]
        blocking, throwing, passing, endurance, toughness, vision = learned
        self.skills = skills = [
            blocking * (1.0 + traits.blocking),
            throwing * (1.0 + traits.throwing),
            passing * (1.0 + traits.passing),
            endurance,
            toughness * (1.0 + traits.toughness),
            vision * (1.0 + traits.vision),
        ]
        Runner.__init__(self, rates, number, player.energy, skills[ENDURANCE])
        self.player = player
        self.start = player.energy
        self.role = self.cast_as = player.role
        """His own, and that of the slot in which he entered the match."""
        self.blur = perception.blur + perception.blur_per_point * max(0.0, 100.0 - skills[VISION])
        """How far his picture of another player can stray from the truth."""
        self.sight = skills[VISION] * rules.roll.vision
        """What his vision adds to a skill."""
        self.dislike = min(skills) - perception.open_mind
        """He likes a play as much as its skill is above this."""
        self.duty = rules.duties[duty]
        self.fouls = self.duty.fouls * (1.0 + traits.fouls)
        self.captaincy = captaincy(rules, player)
        self.spirit = self.morale = 1.0 + rules.modifiers.for_morale(player.morale)
        """His morale, and what the occasion and his partner bring out of him."""
        self.flair = self.bond = self.own_rig = 1.0
        frailty = (energy.fatigue - energy.fatigue_per_point * skills[ENDURANCE]) / 100.0
        self.frailty = min(frailty * (1.0 + traits.fatigue), max(frailty, _MOST_LOST / 100.0))
        self.cold, self.cold_until = min(energy.cold * (1.0 + traits.cold), max(energy.cold, _MOST_LOST)), 0
        self.booked = False

    def inspire(self, flair: float, bond: float, own_rig: float) -> None:
        """Shares that are added by his traits on this occasion, the other player of his stack, and a rig of his own."""
        self.flair, self.bond, self.own_rig = 1.0 + flair, 1.0 + bond, 1.0 + own_rig
        self.spirit = self.morale * self.flair * self.bond * self.own_rig

    def freshness(self, minute: int) -> float:
        """For a player on the field: the share of his strength left by tiredness, or by being cold."""
        # This is `energy`, written out: on the field it can only fall.
        energy = self.level + self.rate * (minute - self.since)
        share = 1.0 - self.frailty * (100.0 - energy if energy > 0.0 else 100.0)
        return share - self.cold if minute < self.cold_until else share


def traits_in_match(rules: Ruleset, player: Player) -> TraitRules:
    return effects_of(rules, player.traits if rules.modifiers.traits else ())


def captaincy(rules: Ruleset, player: Player) -> float:
    """His leadership when he is captain. Unless a captain is named, it is whoever has most."""
    return player.leadership + traits_in_match(rules, player).captaincy


def make_bot(rules: Ruleset, rng: Random) -> Player:
    *skills, leadership = (rng.uniform(*rules.bots.skills) for _ in range(len(SKILLS) + 1))
    name = f"Bot {rng.choice('KQRXZ')}-{rng.randrange(10, 100)}"
    return Player(BOT, name, "Bot", 0, skills, skills, skills, leadership, leadership, retire_age=0, morale=50.0)
