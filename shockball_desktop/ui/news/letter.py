"""One letter, with the buttons that answer it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from html import escape

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from shockball_desktop.app.queries.news import Letter
from shockball_desktop.app.queries.views import DealView
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import (
    ClubLink,
    FriendlyLink,
    Link,
    MatchLink,
    Page,
    PlanetLink,
    PlayerLink,
    ScreenLink,
)
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.life.suitors import suitor_line
from shockball_desktop.ui.news.auction import auction_parts
from shockball_desktop.ui.people.actions import action_buttons, rush_action
from shockball_desktop.ui.people.dilemma import dilemma_parts
from shockball_desktop.ui.people.jobs import offer_line
from shockball_desktop.ui.screens.market.deals_page import proposal_buttons, proposal_line
from shockball_desktop.ui.screens.registry import PAGES, screen_for
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, label, linked, note, picture, row
from shockball_desktop.ui.widgets.showcase import symbol
from shockball_desktop.ui.widgets.spending import win_chance_words
from shockball_desktop.ui.words import anchor

_MOST_BUTTONS = 2
_TITLES = {
    Page.DRESSING_ROOM: Phrase("Dressing room"),
    Page.BOARD: Phrase("Board and fans"),
    Page.JOBS: Phrase("Jobs"),
    Page.SAVINGS: Phrase("Your money"),
    Page.ACADEMY: Phrase("Academy"),
    Page.GROWTH: Phrase("Growth"),
    Page.CONTRACTS: Phrase("Contracts"),
    Page.DEALS: Phrase("Deals"),
    Page.SCOUTING: Phrase("Scouting"),
    Page.ACHIEVEMENTS: Phrase("Achievements"),
    Page.REVIEW: Phrase("Season review"),
}
"""Of the tabs that are better known than their screens."""
_ANSWERABLE = (
    *("jobs_offered", "offered_to_you", "club_wants_you", "loan_granted", "transfer_granted"),
    *("deal_offered", "deal_answered", "injured", "complained", "outbid"),
)
"""The kinds of letter, besides a dilemma, whose buttons change as the career goes on."""
_ACCOUNTED = ("match_attended", "match_reported", "old_letter")


def letter_parts(game: Game, message: Letter, answers: list[Part]) -> list[Part]:
    """`answers` are from `answers_to`."""
    when = tr("Season {season} · {date}", season=message.season, date=words.date(message.week, message.weekday))
    names = game.names_in(message.links)
    dilemma = game.queries.dilemmas.get(message.dilemma) if message.dilemma else None
    details = " · ".join(filter(None, [message.sender, when, dilemma.topic if dilemma else ""]))
    title = column(None, label(message.title, "lead", wrap=True), note(details), None, gap=2)
    body = words.with_links(message.body, names)
    if message.kind == "week_reported":
        body = re.sub("(^|<br><br>)(.+?)<br>", r"\1<b>\2</b><br>", body)
    parts: list[Part] = [
        row(picture(_emblem(game, message)), (title, 1), gap=12),
        *_account(game, message),
        linked(f"<p style='line-height: 125%'>{body}</p>", game.go, "prose"),
    ]
    if dilemma:
        cast = [
            *(_cast_line(game, one) for one in dilemma.cast if one != game.today.player),
            *_manager_line(game, dilemma.rival),
        ]
        return [*parts, *(cast if dilemma.decider is None else ()), *dilemma_parts(game, dilemma)]
    if game.queries.news.offer_has_closed(message.id):
        parts.append(note(tr("This offer is no longer open."), "strong"))
    if answers and message.kind in ("offered_to_you", "outbid"):
        # These give all that the letter does, as it stands today.
        parts.pop()
    return [*parts, *answers, row(*_ways_on(game, message, names), None)]


def _emblem(game: Game, message: Letter) -> QPixmap:
    """Of whatever it is first about. A player is shown his manager, or anyone but himself."""
    today, links = game.today, message.links if message.kind != "week_reported" else ()
    if today.as_player:
        club = next((link.id for link in links if isinstance(link, ClubLink)), today.followed)
        character = game.queries.lore.character(club) if club else None
        if character and (boss := character.manager) and message.sender in (boss.name, tr("Your manager")):
            return game.manager_face(boss, 56)
        if message.sender == tr("Your rival") and (rival := game.queries.story.rival()):
            return game.player_face(game.player(rival.him.player), 56)
        links = () if message.sender == tr("Your agent") else links
        links = tuple(link for link in links if link != PlayerLink(today.player))
    for link in links:
        match link:
            case PlayerLink():
                return game.player_face(game.player(link.id), 56)
            case PlanetLink():
                planet = game.queries.planet(link.id)
                return globe(planet.id, planet.biosphere, 56)
            case ClubLink():
                return game.crest(link.id, 56)
    return game.crest(club, 56) if (club := game.today.followed) else symbol("email-open")(56)


def _account(game: Game, message: Letter) -> list[QLabel]:
    """A report of one of the user's matches, or of his season, starts with the story of it."""
    if message.kind == "season_summed" and (review := game.queries.news.review(message.season)):
        return [note(text, kind) for text, kind in ((review.headline, "strong"), (review.story, "")) if text]
    match = next((link for link in message.links if isinstance(link, MatchLink)), None)
    if match and message.kind in _ACCOUNTED:
        with suppress(ShockballError):
            account = game.queries.match.account(match.id)
            return [note(account.headline, "strong"), note(account.story, ""), note(account.reasons, "")]
    return []


def _cast_line(game: Game, number: int) -> Part:
    """What the user needs to know of a player, to weigh an answer about him."""
    player, found = game.player(number), game.queries.characters.of(number)
    facts = tr(
        "{name}: {role}, {age}, overall {overall}, morale {morale:.0f}",
        name=anchor(player.name, PlayerLink(number)),
        role=escape(player.role.label),
        age=player.age,
        overall=int(player.overall),
        morale=int(player.morale),
    )
    traits = escape(listed(one.name for one in found.traits))
    return row(
        picture(game.player_face(player, 24)), (linked(" · ".join(filter(None, [facts, traits])), game.go, "muted"), 1)
    )


def _manager_line(game: Game, club: int | None) -> list[Part]:
    character = game.queries.lore.character(club) if club else None
    if not (club and character and (manager := character.manager)):
        return []
    facts = tr(
        "{name} manages {club}. His manner: {manner}. His regard for you is {regard:+d}, and at {limit:+d} it is a "
        "grudge.",
        name=anchor(manager.name, ClubLink(club, "people")),
        club=escape(game.club(club).name),
        manner=escape(manager.manner),
        regard=manager.regard,
        limit=-game.queries.rules.managers.grudge,
    )
    return [row(picture(game.manager_face(manager, 24)), (linked(facts, game.go, "muted"), 1))]


def answers_to(game: Game, parent: QWidget, message: Letter) -> list[Part]:
    """The buttons for whatever it offers that is still open."""
    queries, links, suitor = game.queries, message.links, partial(suitor_line, game, parent, narrow=True)
    player = next((game.player(link.id) for link in links if isinstance(link, PlayerLink)), None)
    match message.kind if message.inbox and message.kind in _ANSWERABLE else "":
        case "jobs_offered":
            return [offer_line(game, parent, job) for job in queries.me.jobs() if ClubLink(job.club) in links]
        case "offered_to_you":
            return [suitor(one) for one in queries.suitors.all() if ClubLink(one.club) in links]
        case "club_wants_you" | "loan_granted" | "transfer_granted":
            return [suitor(one) for one in queries.suitors.all() if one.contract is None]
        case "deal_offered":
            # The letter has given the terms.
            offers = [one for one in queries.deals.proposals() if _is_about(one.deal, links)]
            about = [_cast_line(game, player.id)] if player and offers else []
            cost = [note(said, "warn") for one in offers[:1] if (said := win_chance_words(one.win_chance))]
            return [*about, *cost, *(row(*proposal_buttons(game, one, column()), None) for one in offers)]
        case "deal_answered":
            return [proposal_line(game, one) for one in queries.deals.proposals() if _is_about(one.deal, links)]
        case "injured" if player and player.injury_days and (options := queries.characters.options(player.id)):
            action = rush_action(game, parent, player, options)
            return [
                row(
                    disable_for(button(action.text, action.run, icon=action.icon), action.refusal),
                    (note(action.refusal), 1),
                )
            ]
        case "outbid" if player and game.today.club:
            return auction_parts(game, player)
        case "complained" if player and player.club == game.today.club:
            return [row(*action_buttons(game, parent, player)[:2], None)]
    return []


def _is_about(deal: DealView, links: Sequence[Link]) -> bool:
    clubs = ClubLink(deal.proposer) in links or ClubLink(deal.receiver) in links
    return clubs and all(PlayerLink(one) in links for one in deal.gives + deal.takes)


def _ways_on(game: Game, message: Letter, names: Mapping[str, Link]) -> list[Part]:
    """The other places that it leads to."""
    ways: list[tuple[str, Link]] = []
    own = PlayerLink(game.today.player)
    for link in message.links:
        if isinstance(link, MatchLink | FriendlyLink):
            ways.append((tr("Watch the replay"), link))
        elif isinstance(link, Page) and (title := _TITLES.get(link) or PAGES[screen_for(link)].title):
            ways.append((title(), ScreenLink(link.screen, link.tab, message.season) if link is Page.REVIEW else link))
    ways += [
        (name, link)
        for name, link in names.items()
        if name not in message.body and not (link == own and Page.ME in message.links)
    ]
    buttons = [
        button(text, partial(game.go, link), icon="arrow-right")
        for text, link in list(dict(ways).items())[:_MOST_BUTTONS]
    ]
    for made in buttons:
        made.setObjectName("onward")
    return [*buttons]
