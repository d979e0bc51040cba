"""Synthesises the sounds in this folder: python resources/sounds/make_sounds.py"""

import wave
from array import array
from math import exp, sin, tau
from pathlib import Path
from random import Random

import numpy as np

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


def catch(t):
    return 0.22 * exp(-40 * t) * sin(tau * (520 - 900 * t) * t)


def voices(seconds, vowel):
    """Noise in the shape of a vowel. It is made from its spectrum, so its end joins its start without a click."""
    samples = int(seconds * RATE)
    pitches = np.fft.rfftfreq(samples, 1 / RATE)
    shape = sum(height * np.exp(-(((pitches - centre) / width) ** 2)) for centre, width, height in vowel)
    made = np.fft.irfft(shape * np.exp(1j * np.random.default_rng(1).uniform(0, tau, len(pitches))), samples)
    return made / np.abs(made).max()


AH = voices(4, ((260, 140, 0.8), (720, 260, 1.0), (1200, 350, 0.55), (2600, 900, 0.12)))
OH = voices(1.2, ((300, 90, 1.0), (520, 130, 0.7), (850, 200, 0.2)))


def crowd(t):
    return 0.8 * AH[round(t * RATE)] * (0.86 + 0.08 * sin(tau * t / 2) + 0.06 * sin(tau * t * 1.25))


def groan(t):
    return 0.75 * OH[round(t * RATE)] * min(1, 7 * t) * (1 - t / 1.2) ** 1.5


for sound, seconds in ((whistle, 0.55), (hit, 0.2), (goal, 1.6), (surge, 1.0), (catch, 0.1), (crowd, 4), (groan, 1.2)):
    with wave.open(str(Path(__file__).with_name(f"{sound.__name__}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (int(32_000 * sound(n / RATE)) for n in range(int(seconds * RATE)))).tobytes())
