"""A player as he is during one match."""

from random import Random

from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.player import ENDURANCE, SKILLS, VISION, Player
from shockball_desktop.match.events import BOT
from shockball_desktop.match.stacks import EnergyRates, Runner
from shockball_desktop.rules.ruleset import Ruleset


class Athlete(Runner):
    __slots__ = (
        "blur",
        "booked",
        "cast_as",
        "cold",
        "cold_until",
        "dislike",
        "duty",
        "frailty",
        "morale",
        "player",
        "role",
        "sight",
        "skills",
        "start",
    )

    def __init__(self, rules: Ruleset, rates: EnergyRates, number: int, player: Player, duty: Duty = Duty.FREE) -> None:
        skills, perception, energy = player.skills, rules.perception, rules.energy
        Runner.__init__(self, rates, number, player.energy, skills[ENDURANCE])
        self.player = player
        self.skills = skills[:]
        self.start = player.energy
        self.role = self.cast_as = player.role
        """His own, and that of the slot in which he entered the match."""
        self.blur = perception.blur + perception.blur_per_point * (100.0 - skills[VISION])
        """How far his picture of another player can stray from the truth."""
        self.sight = skills[VISION] * rules.roll.vision
        """What his vision adds to a skill."""
        self.dislike = min(skills) - perception.open_mind
        """He likes a play as much as its skill is above this."""
        self.duty = rules.duties[duty]
        self.morale = 1.0 + rules.modifiers.morale * (player.morale - 50.0)
        self.frailty = (energy.fatigue - energy.fatigue_per_point * skills[ENDURANCE]) / 100.0
        self.cold, self.cold_until = energy.cold, 0
        self.booked = False

    def freshness(self, minute: int) -> float:
        """For a player on the field: the share of his strength left by tiredness, or by being cold."""
        # This is `energy`, written out: on the field it can only fall.
        energy = self.level + self.rate * (minute - self.since)
        share = 1.0 - self.frailty * (100.0 - energy if energy > 0.0 else 100.0)
        return share - self.cold if minute < self.cold_until else share


def make_bot(rules: Ruleset, rng: Random) -> Player:
    *skills, leadership = (rng.uniform(*rules.bots.skills) for _ in range(len(SKILLS) + 1))
    name = f"Bot {rng.choice('KQRXZ')}-{rng.randrange(10, 100)}"
    return Player(BOT, name, "Bot", 0, skills, skills, skills, leadership, leadership, retire_age=0, morale=50.0)
