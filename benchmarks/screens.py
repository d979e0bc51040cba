"""Renders every screen to a folder of pictures.

python -m benchmarks.screens FOLDER [--size 1280x720] [--theme dark] [--seasons 0]
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from shockball_desktop.app.career import create_career
from shockball_desktop.app.settings import Settings
from shockball_desktop.app.touchline import Mode
from shockball_desktop.career.ai import expansion
from shockball_desktop.match.events import Kind
from shockball_desktop.ui.screens.base import Tabs
from shockball_desktop.ui.screens.registry import PAGES
from shockball_desktop.ui.window import Window

MOMENTS = {
    Kind.KICKOFF: 0.58,
    Kind.PASS: 0.45,
    Kind.TACKLE: 0.68,
    Kind.SHOT_BLOCKED: 0.66,
    Kind.GOAL: 0.72,
    Kind.ROTATION: -0.2,
}


def front(window):
    yield "title"
    for name in ("new", "load", "exhibition", "settings"):
        window.page.buttons[name].click()
        yield name
        if name == "new":
            window.page.way.buttons[1].click()
            yield "new-found"
        window.go_back()


def screens(window):
    shell, world = window.shell, window.game.world
    star = max(world.squads[None], key=lambda player: player.overall)
    links = [link for link, page in PAGES.items() if page.title]
    for link in [*links, "squad/contracts", "market/deals", f"player/{star.id}", "club/1", "deal/1"]:
        shell.go(link)
        name = link.replace("/", "-").rstrip("-0123456789")
        yield name
        for tabs in shell.screen_in_view.findChildren(Tabs) if link != "me" else ():
            for tab in tabs.names[1:]:
                tabs.turn_to(tab)
                yield f"{name}-{tab}"
            tabs.setCurrentIndex(0)


def galaxy(window):
    world = window.game.world
    window.shell.go("galaxy/map")
    page, colonies = window.shell.screen_in_view.page, [one for held in world.colonies.values() for one in held]
    home = world.planets[world.backrooms[world.manager.club].home]
    rival = min((one for one in colonies if one.holder != world.manager.club), key=home.distance)
    free = next(one.planet for one in expansion.settlements(world, window.game.club, 1))
    for name, planet, zoom in (("home", home, 2.5), ("settle", free, 12), ("tour", rival, 4), ("system", rival, 1e6)):
        page.choose(planet.id)
        page.map.look(complex(planet.x, planet.y), zoom * page.map.view.whole)
        yield f"galaxy-{name}"
    page.choose(0)
    page.map.look(0j, 0)
    page.map.show_discord(True)
    yield "galaxy-discord"


def lab(window):
    window.shell.go("lab")
    bench = window.shell.screen_in_view.bench
    bench.files.setCurrentIndex(bench.files.findText("pragmatist"))
    bench.files.activated.emit(bench.files.currentIndex())
    bench.tester.opponent.setCurrentIndex(1)
    bench.tester.matches.setCurrentIndex(0)
    bench.tester.run.click()
    while bench.tester.running:
        QTest.qWait(100)
    yield "lab-heat"
    bench.results.turn_to("rates")
    yield "lab-rates"
    bench.views.turn_to("form")
    bench.form.show_rule(5)
    bench.results.turn_to("rules")
    yield "lab-form"


def calling(page):
    sideline, wanted = page.sideline, {"match-call-play": "flick", "match-call-defence": "zone"}
    sideline.clock_choice.on.click()
    sideline.start(Mode.CALL)
    yield "match-setup"
    page.play.click()
    while wanted and not page.playback.ended:
        while page.playback.playing:
            page.playback.advance(0.2)
        offered = [made for made in sideline.deck.buttons.values() if made.isVisible() and made.isEnabled()]
        for name, call in list(wanted.items()):
            if page.playback.tick > 20 and sideline.deck.buttons[call] in offered:
                yield name
                del wanted[name]
        (offered[page.playback.tick % len(offered)] if offered else page.play).click()
    while page.playback.phase >= 1 or page.playback.phase < 0.45:
        page.playback.advance(0.02)
    page.playback.pause()
    yield "match-called"


def match(window):
    while window.page is window.shell:
        window.shell.top.day.click()
    page = window.page
    yield "match-before"
    page.tabs.turn_to("coach")
    yield "match-coach"
    page.tabs.turn_to("feed")
    yield from calling(page)
    page.skip.click()
    yield "match-report"
    for kind, phase in MOMENTS.items():
        ticks = [event.tick for event in page.broadcast.record.events if event.kind is kind and event.tick % 35]
        if ticks:
            tick = ticks[2 * len(ticks) // 3]
            page.playback.seek(tick if phase > 0.6 else tick - 1)
            page.arena.show_moment(tick, phase)
            yield f"match-{kind.key}"
            if kind is Kind.TACKLE:
                page.feed.asked.emit(tick)
                yield "match-why"
                page.tabs.turn_to("feed")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--size", default="1280x720")
@click.option("--theme", default="dark")
@click.option("--seasons", default=0)
def main(folder, size, theme, seasons):
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        Settings(theme=theme).save()
        career = create_career(Path(home, "saves", "career.db"), seed=7)
        career.advance(seasons=seasons)
        career.advance(weeks=11)
        _app = QApplication([])
        window = Window()
        window.resize(*map(int, size.split("x")))
        window.show()
        for tour in (front, screens, galaxy, lab, match):
            if tour is screens:
                window.begin(career)
            for name in tour(window):
                for _ in range(3):
                    QTest.qWait(20)
                window.grab().save(str(folder / f"{name}.png"))
        window.close()


if __name__ == "__main__":
    main()
