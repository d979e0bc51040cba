"""The user's own head coach."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from shockball_desktop.app.queries.galaxy.staff import OwnCoach
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import number, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import Part, checkbox, column, disable_for, label, note, picture, row
from shockball_desktop.ui.widgets.showcase import Showcase


def coach_profile(game: Game) -> list[Part]:
    own = game.queries.staff.coach()
    coach = own.coach
    about = tr(
        "Age {age} · learns at ×{aptitude:g} · {wage} a season",
        age=coach.age,
        aptitude=own.aptitude,
        wage=short_credits(coach.wage),
    )
    touring = checkbox(
        tr("With the touring side"),
        own.on_tour,
        lambda on: game.attempt(lambda: game.commands.send_coach(on)),
        tr("The first team goes without him, and he is easier to approach and to hound."),
    )
    loyalty = tr("The higher, the likelier he is to resist a rival's approach.")
    pressure = tr("From a rival's agent. At 100 he resigns.")
    return [
        row(
            picture(game.coach_face(coach, 64)),
            (column(None, label(coach.name, "lead"), note(about), None, gap=0), 1),
            gap=12,
        ),
        note(tr("He improves at the roles and formations that you field.")),
        _bonuses(game.queries.rules, own),
        marks.gauge(tr("Loyalty"), coach.loyalty / 100, number(coach.loyalty, ".0f"), "good", loyalty),
        marks.gauge(tr("Pressure"), own.pressure / 100, number(own.pressure, ".0f"), "bad", pressure),
        disable_for(touring, own.cannot_travel),
        (Showcase(partial(game.coach_face, coach), game.glow(coach.club)), 1),
    ]


def _bonuses(rules: Ruleset, own: OwnCoach) -> QGridLayout:
    grid, peak = QGridLayout(), rules.coaches.peak_bonus
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(4)
    shape = tr(
        "Added to this formation's strengths. At its peak of {peak:.0%}, the whole side is {all:.1%} stronger.",
        peak=peak,
        all=own.peak_strength,
    )
    growth = tr("Added to the growth of these players' caps. It peaks at {peak:.0%}.", peak=peak)
    for line, (formation, bonus) in enumerate(zip(Formation, own.formation_bonuses, strict=True)):
        grid.addWidget(
            marks.gauge(formation.label, bonus / (peak or 1), number(bonus, "+.0%"), "accent", shape), line, 0
        )
    for line, (role, bonus) in enumerate(zip(Role, own.role_bonuses, strict=True)):
        grid.addWidget(marks.gauge(role.label, bonus / (peak or 1), number(bonus, "+.0%"), role, growth), line, 1)
    return grid
