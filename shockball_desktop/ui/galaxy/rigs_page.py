"""What each role wears, what the next opponent will, and the designer."""

from functools import partial
from statistics import fmean

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.career.galaxy import briefing, workshop
from shockball_desktop.career.state import Area
from shockball_desktop.domain.rigs import BARE, Design, Wardrobe
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.balance import RULES
from shockball_desktop.match.rigs import best_against, build, lead
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.collation import by_name
from shockball_desktop.ui.galaxy.designer import Designer
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    button,
    checkbox,
    column,
    disable_for,
    note,
    panel,
    row,
    titled,
)
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import rig_names

_Trial = tuple[str, float]


class RigsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._theirs: Wardrobe | None = None
        self.worn: dict[Role, Picker[Design]] = {
            role: Picker(tr("{role}s wear", role=role.label), [], partial(self._fit, [role])) for role in Role
        }
        for picker in self.worn.values():
            picker.setSizeAdjustPolicy(picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        tip = tr("For each match he swaps in the best ready-made rig, if your agent has a report and theirs has none.")
        self.assistant = checkbox(
            tr("Assistant counters reported rigs"),
            True,
            lambda on: game.attempt(lambda: game.galaxy.delegate_rigs(on)),
            tip,
        )
        self.report = note(kind="")
        self.counter = button(tr("Counter them"), lambda: self._fit(list(Role), self._best()), icon="shield-sword")
        self.designer = Designer(game)
        self.designer.edited.connect(self._try_out)
        worth = tr(
            "In skill points for every player, with your research. The ready-made rigs are taken to have yours too."
        )
        trial: list[Column[_Trial]] = [
            Column(tr("The design, against"), lambda one: one[0]),
            Column(
                tr("Points"),
                lambda one: one[1],
                64,
                Look.STRONG,
                worth,
                lambda one: f"{round(one[1], 1) + 0:+.1f}",
                lambda one: "good" if one[1] > 0.05 else "bad" if one[1] < -0.05 else "muted",
            ),
        ]
        self.trials: DataTable[_Trial] = DataTable(tr("Trials"), trial, str)
        self.trials.row_heights = (24, 60)
        wardrobe = Card(
            "",
            row(*((titled(role.label, picker), 1) for role, picker in self.worn.items()), gap=4),
            self.assistant,
            self.report,
            self.counter,
        )
        side = panel(column(wardrobe, (Card("", (self.trials, 1)), 1), gap=12), width=392)
        self.setLayout(row((Card("", (self.designer, 1)), 1), side, gap=12))

    def refresh(self) -> None:
        world, club = self._game.world, self._game.career.own_club()
        worn = world.backrooms[club.id].rigs
        for picker, design in zip(self.worn.values(), worn, strict=True):
            picker.offer(
                [
                    (one, one.name)
                    for one in dict.fromkeys([*RULES.ready_designs.values(), *by_name(world.manager.designs), design])
                ],
                design,
            )
        assisted = world.delegated(club, Area.MATCH_DAY)
        self.assistant.setChecked(assisted and not world.manager.own_rigs)
        disable_for(self.assistant, "" if assisted else tr("You pick the team yourself, so no assistant changes it."))
        fixture = world.next_fixture(club.id)
        team = briefing.report_on(world, fixture) if fixture else None
        self._theirs = team.rigs if team else None
        if fixture and team:
            wardrobe = workshop.worn_against(world, club, fixture.opponent(club.id))
            ours = tuple(wardrobe[list(Role).index(role)] for role in team_sheet(world, club)[1].formation.roles)
            points = RULES.touring.per_share * fmean(lead(RULES, rig, team.rigs) for rig in ours)
            self.report.setText(
                tr(
                    "{club} will wear {theirs}. You will wear {ours}: {points:+.1f} points.",
                    club=team.name,
                    theirs=rig_names(team.rigs),
                    ours=rig_names(ours),
                    points=round(points, 1) + 0,
                )
            )
        else:
            self.report.setText(
                tr("No report on the next opponent. It takes an agent who spies, and theirs off guard.")
                if fixture
                else tr("No match is due.")
            )
        disable_for(self.counter, "" if team else tr("You have no report on the next opponent."))
        self.designer.refresh()

    def _levels(self) -> tuple[int, ...]:
        return tuple(self._game.world.backrooms[self._game.career.own_club().id].levels)

    def _best(self) -> Design:
        return best_against(
            RULES,
            [*RULES.ready_designs.values(), *self._game.world.manager.designs],
            self._levels(),
            self._theirs or BARE,
        )

    def _fit(self, roles: list[Role], design: Design) -> None:
        relieved = tr("Fitted. Your assistant will no longer change rigs for a match.")
        self._game.attempt(lambda: self._game.galaxy.fit(roles, design), relieved if self.assistant.isChecked() else "")

    def _try_out(self) -> None:
        levels = self._levels()
        against = {tr("The next opponent"): self._theirs} if self._theirs else {}
        against |= {tr("No rig"): BARE} | {
            name: (build(RULES, design, levels),) for name, design in RULES.ready_designs.items()
        }
        ours = build(RULES, self.designer.design, levels)
        self.trials.load(
            [(name, RULES.touring.per_share * lead(RULES, ours, theirs)) for name, theirs in against.items()]
        )
