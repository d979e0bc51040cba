"""Presses every control on every screen, in a seeded random order. Any exception or Qt warning fails a test."""

import shutil
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QFileDialog,
)

from shockball_desktop.app import debug
from shockball_desktop.app.career import open_career
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.domain.links import ClubLink, DealLink, Page, PlanetLink, PlayerLink, ScreenLink
from shockball_desktop.ui.lab import tester as lab
from shockball_desktop.ui.match import playback
from shockball_desktop.ui.match.page import MatchPage
from shockball_desktop.ui.screens.registry import PAGES, Audience, screen_for
from tests.builders import own
from tests.ui.presser import Presser

MOST_ROUNDS = 12
LEAVING = ("Back", "Skip to the end", "Take the result", "Continue", "To next match")
FLEETING = (
    "Receiver",
    "Delete this design",
    "Speak to the press",
    "Ask to see the board",
    "Have a word",
    "Watch the replay",
    "onward",
    "Break",
    "Propose",
    "Pass to whoever is best placed",
    "Move it down. Later rules are tried first.",
)
"""Buttons that most presses take out of view. They go first, which saves rounds."""


@pytest.fixture(autouse=True)
def no_other_programs(monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_, **__: ("", ""))


@pytest.fixture(autouse=True)
def no_wall_clock(monkeypatch):
    """A match moves only when the test moves it, so that a seed gives the same presses on any machine."""
    monkeypatch.setattr(playback, "QElapsedTimer", lambda: SimpleNamespace(start=int, restart=int))


class Round:
    """A copy of an old career, in the window."""

    def __init__(self, user, presser, path):
        self.user, self.presser, self.career, self._link = user, presser, open_career(path), ""
        debug.execute(self.career, "money 200m")
        with self.career.change() as world:
            club = own(world)
            spare = min(world.squads[club.id], key=lambda one: (one is world.me, one.joined))
            offer = deals.number_deal(world, Deal(club.rival, club.id, [], [spare.id], 1_000_000))
            world.deals[offer.id] = offer
            # Whatever the assistants have researched, no module is at its top level.
            world.backrooms[club.id].levels = [min(level, 4) for level in world.backrooms[club.id].levels]
        last = next(one for one in reversed(world.clubs) if one != club.id and world.colonies[one])
        self.career.commands.assign_agent("stir", world.colonies[last][-1].id)
        user.window.begin(self.career)
        presser.clubs |= {club.name for club in world.clubs.values()}
        self.places = {str(link): link for link in self.links()}

    def links(self):
        world = self.career.world
        rival = next(club for club in world.clubs if club != world.manager.club and world.colonies[club])
        worlds = [world.colonies[rival][0].id, world.backrooms[world.manager.club].home]
        worlds += [one.planet.id for one in openings.settlements(world, self.career.own_club(), 1)]
        wanted = next(one for one in self.career.queries.market.search("listed") if one.fee)
        links = [
            ScreenLink(link)
            for link, page in PAGES.items()
            if page.title and page.audience not in (Audience.PLAYER, Audience.ANY_PLAYER)
        ]
        links += [PlanetLink(number) for number in worlds] + [ClubLink(rival), DealLink(wanted.club, wanted.id)]
        links += [PlayerLink(world.squads[club][0].id) for club in (None, rival, world.manager.club)]
        return [
            *links,
            ScreenLink("market", "free"),
            Page.DEALS,
            Page.CONTRACTS,
            Page.RIGS,
            Page.AGENT,
            ScreenLink("galaxy", "planets"),
        ]

    def screen(self, link):
        window, shell = self.user.window, self.user.window.shell
        while window.page is not shell:
            window.go_back()
        # A press in the galaxy can choose another world or tab without leaving the screen.
        if shell.page != screen_for(link) or link != self._link or screen_for(link) == "galaxy":
            shell.go(link)
        self._link = link
        # Left alone, a tournament would take both cores from the other tests.
        for tester in shell.screen_in_view.findChildren(lab.Tester):
            tester.cancel()
        return shell.screen_in_view

    def visit(self, place):
        if place == "match":
            self.play()
        elif place == "bars":
            self.presser.exhaust(place, lambda: self.screen(Page.HOME) and self.user.window.shell.sidebar, ("Menu",))
        else:
            self.presser.exhaust(place, lambda: self.screen(self.places[place]))

    def play(self):
        self.screen(Page.HOME)
        # An earlier press may have ticked this, and then there would be no match to press anything in.
        self.user.window.settings.take_results = False
        user, page = self.user, self.user.go_to_match()
        self.presser.clubs |= {club.name for club in user.world.clubs.values()}

        def arrive():
            if user.window.page is not page:
                return user.window.shell.top.crest
            while page.playback.playing:
                page.playback.advance(1.0)
                if not page.sideline.deck.isVisible():
                    break
            return page

        self.presser.pressed = {key for key in self.presser.pressed if key[0] != "match"}
        self.presser.exhaust("match", arrive, LEAVING)
        user.play_until(lambda: not user.world.state.waiting)


@pytest.mark.long
def test_every_control_of_a_career_over_several_weeks(user, veteran_file, tmp_path):
    presser = Presser(user, 1)
    presser.owed = {("QPushButton", name, None) for name in FLEETING} | {("CallButton", "Shot", None)}
    first = Round(user, presser, shutil.copy(veteran_file, tmp_path))
    links, day = list(first.places), user.world.state.day
    for number, link in enumerate(presser.rng.sample(links, len(links))):
        first.visit(link)
        if number % 5 == 4:
            first.visit("match")
    first.visit("bars")
    assert (user.world.state.day >= day + 14, len(presser.pressed) > 300, first.career.check()) == (True, True, [])

    # Some controls rule others out, as one research project does the rest, so those get careers of their own.
    for number in range(MOST_ROUNDS):
        if places := presser.start_again():
            again = Round(user, presser, shutil.copy(veteran_file, tmp_path / f"{number}.db"))
            for place in places:
                again.visit(place)
    # A deal can be proposed only until its player has been sold, so the form is also tried in a career of its own.
    last = Round(user, presser, shutil.copy(veteran_file, tmp_path / "deal.db"))
    last.visit(next(place for place, link in last.places.items() if isinstance(link, DealLink)))
    assert {key[1:] for key in presser.seen} == presser.ever
    names = {name.strip() for _, name, _ in presser.ever}
    assert {"Auto-pick", "Make offer", "Beam", "Propose", "Run", "Take the coach", "Substitute"} <= names
    assert {"Start the tour", "Send the expedition", "Comet", "Wall", "Research Photon"} <= names


@pytest.mark.parametrize("name", ["New Career", "Load", "Exhibition", "Settings", "Editor"])
def test_every_control_before_a_career(user, name):
    presser = Presser(user, 1)
    user.click("Sample Career")

    def page():
        if type(user.window.page).__name__.removesuffix("Page").removeprefix("Mod") != name.replace(" ", ""):
            user.window.pages.choose("title")
            user.click(name)
        return user.window.page

    presser.exhaust(name, page, ("Back", "Start", "Open", "Play", "Delete…", "Save and play"))
    assert "Back" in {key[2] for key in presser.pressed}


def test_the_first_kickoff_takes_five_clicks_at_most_and_a_routine_week_three(user, monkeypatch):
    monkeypatch.setattr("shockball_desktop.app.career.randbelow", lambda _: 1)
    clicks = ["Quick Start"]
    user.click("Quick Start")
    while not isinstance(user.window.page, MatchPage):
        clicks.append("To next match")
        user.run_on()
    user.click("Watch and coach")
    assert (user.window.page.playback.playing, len(clicks) + 1 <= 5) == (True, True), clicks
    user.click("Skip to the end", "Continue")
    weeks = []
    for _ in range(4):
        count, played = 0, len(user.career.export("matches"))
        while not isinstance(user.window.page, MatchPage):
            count += 1
            user.run_on()
        user.click("Take the result", "Continue")
        weeks.append((count + 2, len(user.career.export("matches")) > played))
    assert min(weeks) == (3, True)
