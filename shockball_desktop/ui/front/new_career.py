"""Starting a career."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF, QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QCompleter, QStackedWidget, QWidget

from shockball_desktop.app.career import Career, new_seed, start_in_saves_folder
from shockball_desktop.app.files import strategy_files
from shockball_desktop.app.files.mods import Installed, find_mods
from shockball_desktop.app.front.leagues import ClubChoice, League
from shockball_desktop.app.vocabulary import LIMITS, Options, roster_of
from shockball_desktop.domain.errors import Refusal, ShockballError, quoted
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.formats import ordinal, sentences, short_credits
from shockball_desktop.text.translate import Phrase, from_data, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.founding.form import FoundingForm
from shockball_desktop.ui.front.choices import club_columns, difficulties
from shockball_desktop.ui.front.making import MakingForm
from shockball_desktop.ui.front.mods import ScenarioForm, choose_mods
from shockball_desktop.ui.galaxy.map.nebula import glow
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    field,
    label,
    note,
    panel,
    row,
    spinner,
    titled,
)
from shockball_desktop.ui.widgets.painting import blank, painting
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.widgets.table import DataTable

_TAKE_OVER, _FOUND, _PLAYER, _SCENARIO = range(4)
_DENSITIES = {0.5: Phrase("Spread out"), 1.0: Phrase("Usual"), 2.0: Phrase("Crowded centre")}
_HARDSHIPS = (
    (Phrase("Gentle"), "good"),
    (Phrase("Testing"), "accent"),
    (Phrase("Hard", "a job"), "warn"),
    (Phrase("Brutal"), "bad"),
)


class NewCareerPage(QWidget):
    def __init__(self, begin: Callable[[Career], object], back: Callable[[], object], mod: Path | None = None) -> None:
        super().__init__()
        self._mod_paths: list[Path] = []
        self._mods: tuple[Mod, ...] = ()
        self._begin = begin
        self._library = strategy_files.strategy_library()
        usual = Options(new_seed())
        self._league = League.new(usual, self._library)
        rules = self._league.rules
        self.seed = field(tr("Seed"), str(usual.seed))
        self.seed.editingFinished.connect(self._preview)
        self.divisions = spinner(tr("Divisions"), *LIMITS["divisions"], usual.divisions, lambda _: self._preview())
        self.size_of_division = spinner(tr("Clubs in each"), *LIMITS["clubs"], usual.clubs, lambda _: self._preview())
        self.stars = spinner(tr("Stars"), *LIMITS["stars"], usual.stars, lambda _: self._preview())
        self.stars.setSingleStep(5000)
        self.stars.setGroupSeparatorShown(True)
        self.density = Picker(
            tr("Density"),
            [(value, name()) for value, name in _DENSITIES.items()],
            lambda _: self._preview(),
            usual.density,
        )
        self.difficulty = Picker(tr("Difficulty"), difficulties(rules), lambda _: self._describe())
        self.forfeits = checkbox(tr("Forfeit below four real players"), False, lambda _: self._describe())
        self.player_name = field(tr("Your player's name"), placeholder=tr("Leave empty for a random one"))
        self._names = QStringListModel(self)
        self.player_name.setCompleter(completer := QCompleter(self._names, self))
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.role = Segments([(role, role.label) for role in Role], lambda _: self._describe())
        self.about, self.refusal = note(), note(kind="error")
        self.founding, self.making = FoundingForm(), MakingForm(rules, self._league.making)
        self._founding_for: League | None = None
        self._making_for = rules
        self.scenarios = ScenarioForm(self._read_mods)
        self.mods = button(
            tr("Mods…"), lambda: choose_mods(self, self._mod_paths, self._use_mods, self._use_scenario), icon="puzzle"
        )
        self._mod_names = label(kind="muted")
        self.clubs: DataTable[ClubChoice] = DataTable(tr("Clubs"), self._columns(), str)
        self._ways = QStackedWidget()
        self.start_about = note(kind="")
        self.clubs.picked.connect(self._describe_club)
        for way in (
            panel(column((self.clubs, 1), panel(column(self.start_about, margin=12), "inset"))),
            self.founding,
            self.making,
            self.scenarios,
        ):
            self._ways.addWidget(way)
        self.way = Segments(
            [
                (_TAKE_OVER, tr("Take over a club")),
                (_FOUND, tr("Found a club")),
                (_PLAYER, tr("Be a player")),
                (_SCENARIO, tr("Scenario")),
            ],
            lambda _: self._change_way(),
        )
        self.start = button(tr("Start"), self._start, "advance", "play")
        self.founding.steps.currentChanged.connect(lambda _: self._allow_start())
        sizes = row(titled(tr("Divisions"), self.divisions), titled(tr("Clubs in each"), self.size_of_division))
        world = Card(
            tr("The world"),
            titled(tr("Seed"), self.seed),
            sizes,
            row(*((titled(one.accessibleName(), one), 1) for one in (self.stars, self.density))),
            titled(tr("Difficulty"), self.difficulty),
            self.forfeits,
            self.about,
            (Showcase(self._galaxy, "guard"), 1),
        )
        self._roster_player = note(kind="good")
        self.player_name.textChanged.connect(lambda _: self._offer_own_players())
        self._who = panel(column(self.player_name, self.role, self._roster_player))
        self._you = Card(tr("Your own player"), self._who)
        side = panel(column((world, 1), self._you, gap=12), width=336)
        main = Card("", row(self.way, None), (self._ways, 1))
        footer = row(button(tr("Back"), back, icon="arrow-left"), (self.refusal, 1), self.start, gap=16)
        self.setLayout(
            column(
                row(label(tr("New Career"), "title"), None, self._mod_names, self.mods, gap=12),
                (row((main, 1), side, gap=12), 1),
                footer,
                gap=12,
                margin=24,
            )
        )
        self._list_clubs()
        self._describe()
        if mod:
            is_scenario = Installed("", mod, find_mods([mod])[0]).scenario
            self._use_scenario(mod) if is_scenario else self._use_mods([mod])

    def _use_mods(self, paths: list[Path]) -> None:
        self._mod_paths = paths
        self._read_mods()

    def _use_scenario(self, path: Path) -> None:
        self.way.choose(_SCENARIO)
        self.scenarios.offer(path)
        self._change_way()

    def _change_way(self) -> None:
        if self.way.value == _SCENARIO:
            self.scenarios.offer()
        self._read_mods()
        self._show_way()

    def _chosen_mods(self) -> tuple[Mod, ...]:
        scenario = self.scenarios.chosen if self.way.value == _SCENARIO else None
        return find_mods([*self._mod_paths, *([scenario.path] if scenario else [])])

    def _read_mods(self) -> None:
        """The league takes the size that a new roster asks for."""
        try:
            mods = self._chosen_mods()
        except Refusal as refusal:
            self.refusal.setText(str(refusal).partition("\n")[0])
            return
        was, roster, self._mods = roster_of(self._mods), roster_of(mods), mods
        names = ", ".join(from_data(mod.name) for mod in mods[: len(self._mod_paths)])
        self._mod_names.setText(quoted(names, 80)[1:-1])
        if roster != was:
            for box, value in zip((self.divisions, self.size_of_division), roster.size(), strict=True):
                with QSignalBlocker(box):
                    box.setValue(value)
        self._preview()
        if roster != was:
            self.clubs.select(lambda club: club.id == self._league.first_choice)
            self._describe_club()
        self._describe()

    def _show_way(self) -> None:
        """Each form is filled only when it is looked at."""
        way, league = self.way.value, self._league
        if way == _PLAYER and self._making_for is not league.rules:
            self._you.body.insertWidget(0, self._who)
            self._ways.removeWidget(self.making)
            self.making.deleteLater()
            self._making_for, self.making = league.rules, MakingForm(league.rules, league.making)
            self._ways.insertWidget(_PLAYER, self.making)
            self.making.show_role(self.role.value)
        self._ways.setCurrentIndex(way)
        self._allow_start()
        self._offer_own_players()
        (self.making.top if way == _PLAYER else self._you.body).insertWidget(0, self._who)
        self._you.setVisible(way != _PLAYER)
        self.making.home.offer(league.making.worlds, self.making.home.value)
        if way == _FOUND and self._founding_for is not league:
            self._founding_for = league
            self.founding.offer(league.star_map, league.founding)

    def _allow_start(self) -> None:
        early = self.way.value == _FOUND and not self.founding.has_been_through
        disable_for(self.start, tr("Name the club and choose a backer first.") if early else "")

    def _galaxy(self, size: int) -> QPixmap:
        picture = blank(size, size)
        with painting(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            disc = QPainterPath()
            disc.addEllipse(0, 0, size, size)
            painter.setClipPath(disc)
            painter.drawImage(QRectF(0, 0, size, size), glow(self._league.star_map))
        return picture

    def _columns(self) -> list[Column[ClubChoice]]:
        return [
            *club_columns(),
            Column(tr("Character"), lambda club: club.club_type.label, 116, detail=lambda club: club.club_type.about),
            columns.money(tr("Cash"), lambda club: club.cash, tr("In its account on the first day."), 68),
            Column(
                tr("The job"),
                lambda club: _HARDSHIPS[club.hardship][0](),
                96,
                Look.CHIP,
                tr("How hard it is to keep, by the board's target, its patience and the money."),
                colour=lambda club: _HARDSHIPS[club.hardship][1],
                rank=lambda club: club.hardship,
            ),
        ]

    def _options(self) -> Options:
        try:
            seed = int(self.seed.text()[:100])
        except ValueError:
            raise Refusal(
                tr("{text} is not a seed.", text=quoted(self.seed.text())), tr("Type a whole number.")
            ) from None
        options = Options(seed, self.divisions.value(), self.size_of_division.value(), difficulty=self.difficulty.value)
        return replace(
            options,
            stars=self.stars.value(),
            density=self.density.value,
            forfeits=self.forfeits.isChecked(),
            player_name=self.player_name.text().strip() or None,
            role=self.role.value,
            mods=self._mods,
        )

    def _preview(self) -> None:
        try:
            if not self._league.previews(options := self._options()):
                self._league = League.new(options, self._library)
                self._list_clubs()
                self._show_way()
                self.update()
            self.refusal.clear()
        except ShockballError as error:
            self.refusal.setText(str(error))

    def _list_clubs(self) -> None:
        self.clubs.load(
            sorted(self._league.clubs, key=lambda club: (not club.in_roster, -club.division, -club.strength))
        )
        if self.clubs.current is None:
            self.clubs.select(lambda club: club.id == self._league.first_choice)
        self._describe_club()

    def _offer_own_players(self) -> None:
        """A roster's player can be the user's own."""
        club = self.clubs.current if self.way.value == _TAKE_OVER else None
        wanted = roster_of(self._mods).clubs.get(club.name.casefold()) if club else None
        players = wanted.named if wanted else []
        usual = tr("Type a name from this club to be him") if players else tr("Leave empty for a random one")
        self.player_name.setPlaceholderText(next((one["name"] for one in players if one.get("you")), usual))
        names = [one["name"] for one in players]
        if names != self._names.stringList():
            self._names.setStringList(names)
        him = wanted.own_player(self.player_name.text()) if wanted else None
        self._roster_player.setText(tr("You will be {name}, from the roster.", name=him["name"]) if him else "")
        self._roster_player.setVisible(him is not None)
        self.role.setVisible(him is None)

    def _describe_club(self) -> None:
        self._offer_own_players()
        if (club := self.clubs.current) is None:
            self.start_about.setText(tr("With no club chosen, you get the one that Quick Start would give you."))
            return
        terms = tr(
            "Its squad ranks {rank} in division {division}, and the board wants the top {place}. It has {fans:,} fans, "
            "and takes about {income} a season.",
            rank=ordinal(club.rank),
            division=club.division,
            place=club.objective,
            fans=club.fans,
            income=short_credits(club.income),
        )
        problem = (
            tr("Its two best players are not speaking, and one of them is close to leaving.") if club.is_usual else ""
        )
        self.start_about.setText(sentences(f"{club.name}.", club.club_type.about, terms, problem))

    def _describe(self) -> None:
        rules = self._league.rules
        self.making.show_role(self.role.value)
        lines = [words.difficulty(rules.difficulty[self.difficulty.value])]
        lines.append(
            tr("A side with fewer than four players loses {goals}–0.", goals=rules.match.forfeit_goals)
            if self.forfeits.isChecked()
            else tr("Bots fill a short side.")
        )
        if skipped := {problem.file for problem in self._library.errors}:
            lines.append(tr("Broken strategy files left out: {count}. The Lab says why.", count=len(skipped)))
        self.about.setText(" ".join(lines))

    def _start(self) -> None:
        try:
            self._mods = self._chosen_mods()
            self._preview()
            options, way, chosen = self._options(), self.way.value, self.clubs.current
            club = chosen.id if chosen and way == _TAKE_OVER else None
            options = replace(
                options,
                club=club,
                found=self.founding.identity() if way == _FOUND else None,
                player_only=way == _PLAYER,
                making=self.making.making(),
            )
            if way == _SCENARIO:
                # It may have half a season to play first.
                self.start.setText(tr("Setting the scene…"))
                self.layout().activate()  # type: ignore[union-attr]
                self.repaint()
            self._begin(start_in_saves_folder(options))
        except ShockballError as error:
            self.start.setText(tr("Start"))
            about_the_club = self.way.value == _FOUND and isinstance(error, Refusal)
            (self.founding.refuse if about_the_club else self.refusal.setText)(str(error))
