"""A player as he is during one match."""

from random import Random

from shockball_desktop.domain.player import ENDURANCE, SKILLS, VISION, Player
from shockball_desktop.match.balance import BOTS, ENERGY, MODIFIERS, PERCEPTION
from shockball_desktop.match.engine.stacks import Runner

BOT = 0
"""The id of every bot."""


class Athlete(Runner):
    __slots__ = ("blur", "booked", "cold_until", "frailty", "morale", "player", "role", "skills", "start")

    def __init__(self, number: int, player: Player) -> None:
        skills = player.skills
        Runner.__init__(self, number, player.energy, skills[ENDURANCE])
        self.player = player
        self.skills = skills[:]
        self.start = player.energy
        self.role = player.role
        self.blur = PERCEPTION.blur + PERCEPTION.blur_per_point * (100.0 - skills[VISION])
        """How far his picture of another player can stray from the truth."""
        self.morale = 1.0 + MODIFIERS.morale * (player.morale - 50.0)
        self.frailty = (ENERGY.fatigue - ENERGY.fatigue_per_point * skills[ENDURANCE]) / 100.0
        self.cold_until = 0
        self.booked = False

    def freshness(self, minute: int) -> float:
        """For a player on the field: the share of his strength left by tiredness, or by being cold."""
        # This is `energy`, written out: on the field it can only fall.
        energy = self.level + self.rate * (minute - self.since)
        share = 1.0 - self.frailty * (100.0 - energy if energy > 0.0 else 100.0)
        return share - ENERGY.cold if minute < self.cold_until else share


def make_bot(rng: Random) -> Player:
    *skills, leadership = (rng.uniform(*BOTS.skills) for _ in range(len(SKILLS) + 1))
    name = f"Bot {rng.choice('KQRXZ')}-{rng.randrange(10, 100)}"
    return Player(BOT, name, "Bot", 0, skills, skills, skills, leadership, leadership, retire_age=0, morale=50.0)
