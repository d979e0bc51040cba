"""Job offers and vacancies, for the Career page and for the letter that makes an offer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.own_player import JobOffer
from shockball_desktop.app.queries.people.managers import Vacancy
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.text.formats import ordinal, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, linked, note, picture, row
from shockball_desktop.ui.words import anchor


def offer_line(game: Game, parent: QWidget, job: JobOffer) -> Part:
    decline = button(tr("Decline"), lambda: game.attempt(lambda: game.commands.decline_job(job.club)))
    take = button(tr("Take the job"), partial(_confirm, game, parent, job), "primary")
    return _line(
        game,
        job,
        "",
        *([decline] if game.today.club or (game.today.as_player and not game.today.retired) else []),
        take,
    )


def vacancy_line(game: Game, parent: QWidget, vacancy: Vacancy) -> Part:
    odds = sentences(
        tr(
            "They look for a reputation of {standard}, so your chance is {chance:.0%}.",
            standard=vacancy.standard,
            chance=vacancy.chance,
        ),
        plural("They decide in {n} day.", "They decide in {n} days.", vacancy.days + 1),
        "" if vacancy.applied else vacancy.cannot_apply,
    )
    apply = button(tr("Applied") if vacancy.applied else tr("Apply"), partial(_apply, game, parent, vacancy.job.club))
    return _line(game, vacancy.job, odds, disable_for(apply, vacancy.cannot_apply))


def club_line(game: Game, club: int, division: int, terms: str, *buttons: Part) -> Part:
    later, now = Phrase("{club}, division {division} next season"), Phrase("{club}, division {division}")
    name = (later if game.today.close_season else now)(
        club=anchor(game.club(club).name, ClubLink(club)), division=division
    )
    return row(
        picture(game.crest(club, 36)), (column(linked(name, game.go, "strong"), note(terms), gap=0), 1), *buttons
    )


def _line(game: Game, job: JobOffer, more: str, *buttons: Part) -> Part:
    place, division = ordinal(job.position), game.club(job.club).division
    now = Phrase("{type}. The board wants the top {place}.")
    later = Phrase("{type}. As the squads stand, the board would want the top {place}.")
    terms = sentences(
        (later if game.today.close_season else now)(type=job.club_type.label, place=job.objective),
        tr(
            "They have {budget} to spend, and take about {income} a season.",
            budget=short_credits(job.budget),
            income=short_credits(job.income),
        ),
        tr("They finished {place} in division {division}.", place=place, division=division)
        if game.today.close_season
        else ""
        if game.today.pre_season
        else tr("They stand {place}.", place=place),
        tr("Their best eight players average {strength:.0f}.", strength=job.strength),
        more,
    )
    return club_line(game, job.club, job.division, terms, *buttons)


def _confirm(game: Game, parent: QWidget, job: JobOffer) -> None:
    if game.today.club:
        consequence = tr(
            "You move today, and your own player goes with you. Your present club keeps its players and its money, and "
            "for a time the league will not let you sign them or deal with it."
        )
    else:
        consequence = tr("You start today, and your own player goes with you.")
    take = partial(game.attempt, partial(game.commands.take_job, job.club))
    title = tr("Take over {club}?", club=game.club(job.club).name)
    ask(parent, title, f"{consequence}\n\n{job.club_type.label}. {job.club_type.about}", tr("Take the job"), take)


def _apply(game: Game, parent: QWidget, club: int) -> None:
    employed = game.today.club and not game.queries.managers.pressure().is_owner
    cost = tr(
        "Your own board will hear of it, and its confidence will fall by {fall}.",
        fall=game.queries.rules.managers.applying,
    )
    consequence = sentences(cost if employed else "", tr("If they choose you, you can still say no."))
    apply = partial(game.attempt, partial(game.commands.apply_for_job, club), tr("You have applied."))
    ask(parent, tr("Apply to {club}?", club=game.club(club).name), consequence, tr("Apply"), apply)
