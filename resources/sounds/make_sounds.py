"""Synthesises the sounds in this folder: python resources/sounds/make_sounds.py"""

import wave
from array import array
from math import exp, sin, tau
from pathlib import Path
from random import Random

RATE = 22_050
noise = Random(1)


def whistle(t):
    return 0.3 * min(1, 40 * t, 12 * (0.55 - t)) * sin(tau * 2300 * t + 4 * sin(tau * 34 * t))


def hit(t):
    return exp(-22 * t) * (0.7 * sin(tau * (130 - 220 * t) * t) + 0.25 * noise.uniform(-1, 1))


def goal(t):
    horn = sum(sin(tau * pitch * t) + 0.4 * sin(2 * tau * pitch * t) for pitch in (196, 247, 294))
    return min(1, 25 * t) * (0.11 * horn * exp(-2.2 * t) + 0.14 * noise.uniform(-1, 1) * sin(tau * t / 3.2) ** 2)


def surge(t):
    return 0.35 * sin(tau * t / 2) * sin(tau * (120 + 500 * t) * t + 3 * sin(tau * 60 * t))


for sound, seconds in ((whistle, 0.55), (hit, 0.2), (goal, 1.6), (surge, 1.0)):
    with wave.open(str(Path(__file__).with_name(f"{sound.__name__}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (int(32_000 * sound(n / RATE)) for n in range(int(seconds * RATE)))).tobytes())
