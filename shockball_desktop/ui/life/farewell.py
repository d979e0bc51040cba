"""The end of your playing days, and the ways on from it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.life.story import Farewell, Stay
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.text.formats import number, sentences, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.founding.form import found_button
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.jobs import offer_line
from shockball_desktop.ui.widgets.kit import Part, column, label, linked, note, picture, row, titled
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor


def farewell_parts(game: Game, parent: QWidget, ended: Farewell) -> list[Part]:
    me = game.player(game.today.player)
    likeness = Showcase(partial(game.player_face, me), "warn")
    likeness.setFixedSize(200, 168)
    figures = profile.figure_row(
        [
            (tr("Matches"), str(me.games), ""),
            (tr("Goals"), str(me.goals), ""),
            (tr("Assists"), str(ended.assists), ""),
            (tr("Mean mark"), number(ended.mark, ".2f"), ""),
            (tr("Best overall"), str(ended.best_overall), ""),
            (tr("Trophies"), str(ended.trophies), ""),
            (tr("Awards"), str(ended.awards), ""),
        ]
    )
    story = sentences(
        tr("You have hung up your visor at {age}.", age=me.age),
        tr("Your name goes into the hall of fame.") if ended.hall_of_fame else "",
        _of_rival(game, ended),
    )
    heading = column(
        label(tr("Farewell, {name}", name=me.name), "title", wrap=True), note(story, ""), row(figures, None)
    )
    stays = [_stay(game, one) for one in ended.stays]
    reputation = tr("Your playing days have earned you a reputation of {level} as a manager.", level=ended.reputation)
    own = tr("Or found a club of your own. A licence costs {fee}.", fee=short_credits(game.queries.rules.start.licence))
    ahead = column(
        note(reputation, ""),
        *(offer_line(game, parent, job) for job in game.queries.me.jobs()),
        row((note(own, ""), 1), found_button(game, parent)),
        None,
        gap=12,
    )
    lists = row((titled(tr("Your clubs"), column(*stays, None)), 1), (titled(tr("What next?"), ahead), 2), gap=32)
    return [row(likeness, (heading, 1), gap=24), (lists, 1)]


def _of_rival(game: Game, ended: Farewell) -> str:
    if ended.rival is None:
        return ""
    won, lost = ended.rival_seasons
    wording = (
        Phrase("You were a better player than {rival}, by {won} seasons to {lost}.")
        if won > lost
        else Phrase("{rival} had the last word, by {lost} seasons to {won}.")
        if lost > won
        else Phrase("Nobody will ever agree whether you or {rival} was the better.")
    )
    return wording(rival=game.player(ended.rival).name, won=won, lost=lost)


def _stay(game: Game, stay: Stay) -> Part:
    record = tr(
        "Seasons {first} to {last}: {matches} and {goals}",
        first=stay.first_season,
        last=stay.last_season,
        matches=Deed.MATCHES.counted(stay.games),
        goals=Deed.GOALS.counted(stay.goals),
    )
    name = linked(anchor(game.club(stay.club).name, ClubLink(stay.club), "text"), game.go, "strong")
    return row(picture(game.crest(stay.club, 32)), (column(name, note(record), gap=0), 1))
