"""Saves strips of frames for judging the art: each play, a goal and a tackle; and stills of the grounds and cards.

python -m benchmarks.strips FOLDER

It also saves goal.webp, which is the README's first picture.
"""

import os
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from shockball_desktop.app.career import create_career
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches import reels
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.match.analysis.result import prizes_of
from shockball_desktop.match.events import Kind
from shockball_desktop.match.staging import clips
from shockball_desktop.match.staging.clips import Clip, Moment, Scene
from shockball_desktop.match.staging.highlights import beauty, of_goal
from shockball_desktop.match.story import Venue
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.match.animation import save_animation
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.kits import kits_for
from shockball_desktop.ui.match.arena.picture import Manner, Picture
from shockball_desktop.ui.theme import apply_theme
from shockball_desktop.ui.widgets.painting import painting

SIZE, MIDDLE = QSize(864, 452), QRect(152, 80, 560, 340)
PHASES = (0.2, 0.42, 0.57, 0.8)
STRIPS = {
    "passes": ("flick", "give-and-go", "cross"),
    "long-passes": ("threader", "lob", "comet"),
    "runs": ("drive", "sweep", "convoy"),
    "turnovers": ("breakaway", Kind.TACKLE, Kind.PASS_BLOCKED),
    "shots": (Kind.GOAL, Kind.SHOT_BLOCKED, Kind.SHOT_MISSED),
}


def frame_of(cast, moment, manner=Manner()) -> QImage:  # noqa: B008 - immutable
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        Picture(cast, SIZE, 1.0).paint(painter, moment, manner)
    return image


def save_sheet(path: Path, images: list[QImage], across: int) -> None:
    width, height = images[0].width() + 4, images[0].height() + 4
    sheet = QImage(across * width, -(-len(images) // across) * height, QImage.Format.Format_RGB32)
    sheet.fill(0)
    with painting(sheet) as painter:
        for index, image in enumerate(images):
            painter.drawImage(index % across * width, index // across * height, image)
    sheet.save(str(path))


def first(casts, wanted):
    """The first event of that kind, or the first time that play comes off against a challenger."""
    for cast in casts:
        for event in cast.broadcast.record.events:
            came_off = event.kind in (Kind.RUN, Kind.PASS) and event.rival >= 0 and (event.lane or wanted != "flick")
            if event.kind is wanted or (came_off and event.play == wanted):
                return cast, event
    raise LookupError(wanted)


def playing(tick: int, phase: float) -> Moment:
    return Moment(Clip(Scene.PLAY, tick, 0.0, 1.0, 1.0), phase)


def scenes(casts) -> list[QImage]:
    cast, goal = first(casts[5:], Kind.GOAL)
    stage = cast.broadcast.choreographer
    shown = [
        frame_of(cast, Moment(clips.opening(), 0.5)),
        frame_of(cast, playing(goal.tick, 0.45)),
        frame_of(cast, Moment(clips.celebration(goal), 0.8)),
        frame_of(cast, Moment(clips.replay(goal), 0.65), Manner(alone=True)),
        frame_of(cast, Moment(clips.still(stage, 35), 1)),
        frame_of(cast, Moment(clips.still(stage, 12), 1), Manner(tactical=True)),
        frame_of(cast, playing(14, 0.5), Manner(calm=True)),
    ]
    for kind in (Kind.SURGE, Kind.INJURY, Kind.FULL_TIME):
        cast, event = first(casts, kind)
        shown.append(frame_of(cast, Moment(clips.notice(cast.broadcast.choreographer, event), 0.7)))
    cast, penalty = first(casts, Kind.PENALTY_SAVED)
    shown.append(frame_of(cast, playing(penalty.tick, 0.5)))
    final = next(cast for cast in casts if cast.broadcast.story.venue.final)
    (side, _), last = prizes_of(final.broadcast.record, final.broadcast.story)[0], len(final.broadcast.frames) - 1
    return [*shown, frame_of(final, Moment(clips.ceremony(last, side), 0.6))]


def grounds(cast) -> list[QImage]:
    story, shown = cast.broadcast.story, []
    biospheres = ("desert", "frozen", "jungle", "ocean", "garden", "barren")
    venues = [Venue("Dome", "", n, name, 1 + n % 5, 0.4 + n / 10) for n, name in enumerate(biospheres)]
    for n, venue in enumerate([*venues, Venue(size=5, fullness=1, final=True), Venue(size=5, fullness=1, core=True)]):
        cast.broadcast.story = replace(story, venue=venue)
        shown.append(frame_of(cast, playing(3 + n, 0.5), Manner(calm=n in (1, 4, 7))))
    return shown


def save_goal(path: Path, casts) -> None:
    """The best goal that has its workings, and so shows its duel."""
    goals = [(cast, one) for cast in casts for one in cast.broadcast.record.events if one.kind is Kind.GOAL]
    duels = [(cast, one) for cast, one in goals if cast.broadcast.record.whys and one.rival >= 0 and one.mate >= 0]
    cast, goal = max(
        duels, key=lambda one: one[0].broadcast.story.venue.size + beauty(one[0].broadcast.timeline, one[1])
    )
    shown = of_goal(cast.broadcast.choreographer, goal, lead_in=1, replayed=False, cinematic=True)
    reel = reels.Reel("", [(cast.broadcast, clip) for clip in shown])
    save_animation(reel, lambda _: cast, Manner(alone=True), path, lambda _: True)


def main(folder: Path, home: Path) -> None:
    apply_theme(QApplication([]), "dark")
    with create_career(home / "career.db", seed=1) as career:
        fixtures = []
        while not any(one.home_penalties for one in fixtures):
            career.advance(seasons=1)
            fixtures += career.archive.fixtures(career.season - 1)
        game = Game(career, Settings())
        wanted = [one for one in fixtures if career.world.followed in one.clubs or one.home_penalties or one.is_final]
        casts = [Cast(shown := replay(career, one.id), kits_for(shown, game)) for one in wanted + fixtures[:40]]
        for name, rows in STRIPS.items():
            found = [first(casts, one) for one in rows]
            frames = [
                frame_of(cast, playing(event.tick, phase)).copy(MIDDLE) for cast, event in found for phase in PHASES
            ]
            save_sheet(folder / f"{name}.png", frames, len(PHASES))
        shown = scenes(casts)
        save_sheet(folder / "scenes.png", shown[:6], 2)
        save_sheet(folder / "notices.png", shown[6:], 2)
        save_goal(folder / "goal.webp", casts)
        save_sheet(folder / "grounds.png", grounds(casts[0]), 2)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        os.environ["SHOCKBALL_HOME"] = temporary
        Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
        main(Path(sys.argv[1]), Path(temporary))
