"""Measures the match view without a GPU: its frames, its memory, how long a match lasts, and its sound.

python -m benchmarks.broadcast [memory] [frames] [lengths] [sound]

`sound` also writes match.wav, in the present folder.
"""

import gc
import os
import re
import sys
import wave
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from benchmarks.bands import Band, report
from benchmarks.speed import painted, seconds, shown
from shockball_desktop.app.career import create_career
from shockball_desktop.app.matches import reels
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.domain.links import MatchLink
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.match.staging import clips, crowd, soundtrack
from shockball_desktop.match.staging.clips import Moment, Scene
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.kits import kits_for
from shockball_desktop.ui.match.arena.picture import Manner, Picture
from shockball_desktop.ui.widgets.painting import painting

RATE = 22_050


def clips_of(broadcast):
    stage = broadcast.choreographer
    return [clip for tick in range(1, len(broadcast.frames)) for clip in clips.of_tick(stage, tick, cinematic=True)]


def moments(broadcast, a_second):
    """Evenly through the match at normal speed, cut-aways included."""
    whole = reels.Reel("", [(broadcast, clip) for clip in clips_of(broadcast)])
    return [whole.at(frame / a_second)[1] for frame in range(int(whole.seconds * a_second))]


def two_matches(career):
    fixtures = career.archive.fixtures(1)
    own = [one for one in fixtures if career.world.followed in one.clubs][10]
    return {"the user's own match": own, "the cup final": next(one for one in fixtures if one.is_final)}


def frames(window) -> Iterator[Band]:
    career, size = window.game.career, QSize(1920, 1080)
    canvas = QImage(size, QImage.Format.Format_RGB32)

    def paint(picture, moment):
        with painting(canvas) as painter:
            picture.paint(painter, moment, Manner())

    for name, fixture in two_matches(career).items():
        broadcast = replay(career, fixture.id)
        picture = Picture(Cast(broadcast, kits_for(broadcast, window.game)), size, 1.0)
        paint(picture, Moment(clips.opening(), 1))
        times = [1000 * seconds(paint, picture, moment) for moment in moments(broadcast, 30)]
        yield Band(f"A frame at 1920x1080 in {name}, median", median(times), high=12, unit=" ms")
        yield Band("99th percentile", quantiles(times, n=100)[-1], high=33, unit=" ms")
        yield Band("Worst, which paints the ground", max(times), unit=" ms")


def lengths(window) -> Iterator[Band]:
    career = window.game.career
    broadcasts = [replay(career, one.id) for one in career.archive.fixtures(1) if one.division][:200]
    whole = quantiles([sum(clip.seconds for clip in clips_of(one)) for one in broadcasts], n=20)
    short = quantiles([reels.of_match(one, cinematic=True).seconds for one in broadcasts], n=20)
    for name, index in (("5th percentile", 0), ("median", 9), ("95th percentile", 18)):
        yield Band(f"A league match at normal speed, {name}", whole[index], 120, 180, " s")
        yield Band("Its highlights", short[index], 30, 50, " s")


def sample(name):
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 2**15


def sound(window) -> Iterator[Band]:
    """Of the cup final, which has the loudest crowd, mixed as the window would play it."""
    broadcast = replay(window.game.career, two_matches(window.game.career)["the cup final"].id)
    shown_, step, venue, volumes, seen = moments(broadcast, 50), RATE // 50, broadcast.story.venue, [0.0], 0
    mix = np.zeros((len(shown_) + 100) * step)
    for index, moment in enumerate(shown_):
        roused = crowd.roused(broadcast.frames, broadcast.choreographer.act(moment.clip.tick), moment)
        volumes.append(soundtrack.crowd_volume(venue, roused, volumes[-1], 1 / 50))
        for name in soundtrack.effects_of(broadcast.frames[moment.seen].events, venue) if moment.seen > seen else ():
            effect = sample(name)
            mix[index * step :][: len(effect)] += soundtrack.EFFECTS_VOLUME * effect
        seen = moment.seen
    mix = mix[: len(shown_) * step] + np.repeat(volumes[1:], step) * np.resize(
        sample(soundtrack.CROWD), len(shown_) * step
    )
    with wave.open("match.wav", "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((np.clip(mix, -1, 1) * 32767).astype(np.int16).tobytes())

    def level(wanted):
        return 10 * np.log10(np.mean(mix.reshape(-1, step)[list(map(wanted, shown_))] ** 2))

    def shooting(moment):
        return moment.seen < moment.clip.tick and clips.is_shot(broadcast.frames[moment.clip.tick])

    yield Band("Sound, peak", 20 * np.log10(np.abs(mix).max()), high=-1, unit=" dBFS")
    yield Band("In open play", level(lambda one: not clips.is_shot(broadcast.frames[one.clip.tick])), -40, unit=" dBFS")
    yield Band("As a shot is taken", level(shooting), unit=" dBFS")
    yield Band("After a goal", level(lambda one: one.clip.scene is Scene.CELEBRATION), unit=" dBFS")


def resident() -> float:
    gc.collect()
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1e3


def memory(window) -> Iterator[Band]:
    """Each is a different match, and is looked at before kickoff, in play, at a goal and at its report."""
    opening = []

    def look_at(fixture):
        opening.append(painted(window.shell.go, MatchLink(fixture.id)))
        page = window.page
        for tick in (12, next((one.tick for one in page.broadcast.record.events if one.kind.key == "goal"), 9)):
            painted(page.playback.seek, tick)
        painted(page.controls.skip.click)
        del page
        painted(window.page.leave.click)
        QApplication.processEvents()

    first, *others = window.game.career.archive.fixtures(1)[:101]
    before = resident()
    look_at(first)
    began = resident()
    for fixture in others:
        look_at(fixture)
    yield Band("Memory that the first replay takes and keeps", began - before, unit=" MB")
    yield Band("Memory gained by opening and closing 100 more", resident() - began, high=20, unit=" MB")
    yield Band("Opening a replay, median", median(opening), unit=" ms")


PARTS = {"memory": memory, "frames": frames, "lengths": lengths, "sound": sound}

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        app, career = QApplication([]), create_career(Path(home, "career.db"), seed=101)
        career.advance(seasons=1)
        window = shown(1920, 1080)
        window.begin(career)
        report(band for name in sys.argv[1:] or PARTS for band in PARTS[name](window))
        window.close()
