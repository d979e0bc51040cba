"""All that the user can do with a player. His page has these as buttons, and any table has them in its menu."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from shockball_desktop.app.queries.people.characters import PlayerOptions
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.app.vocabulary import Talk
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.links import MessageLink, PlayerLink
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.action import Action, action_button
from shockball_desktop.ui.people.market_actions import buying_actions, selling_actions
from shockball_desktop.ui.widgets.dialogs import ask, dialog
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, note
from shockball_desktop.ui.words import as_tip


def actions_for(game: Game, parent: QWidget, player: PlayerView) -> list[Action]:
    today = game.today
    if today.club is None or player.retired:
        return []
    if options := game.queries.characters.options(player.id):
        return list(_for_ours(game, parent, player, options))
    if player.id == today.player or player.lent_by == today.club:
        return []
    if player.academy == today.club:
        return [*selling_actions(game, parent, player), _release_scholar(game, parent, player)]
    return buying_actions(game, parent, player)


def action_buttons(game: Game, parent: QWidget, player: PlayerView) -> list[Part]:
    return [action_button(one) for one in actions_for(game, parent, player)]


def fill_menu(game: Game, menu: QMenu, player: PlayerView) -> None:
    menu.setToolTipsVisible(True)
    menu.addAction(tr("Open his page"), partial(game.go, PlayerLink(player.id)))
    if not player.retired and game.today.club and not game.queries.market.terms(player.id).refusal:
        menu.addAction(tr("Offer a contract…"), partial(game.go, PlayerLink(player.id)))
    for one in actions_for(game, menu.parentWidget() or menu, player):
        action = menu.addAction(one.text, one.run)
        action.setEnabled(not one.refusal)
        action.setToolTip(as_tip(one.refusal or one.tip))
    menu.addSeparator()


def rush_action(game: Game, parent: QWidget, player: PlayerView, options: PlayerOptions) -> Action:
    risk = plural(
        "He can play at once. But in each match before he has healed, there is a {chance:.0%} chance that he breaks "
        "down, and is then out for up to about {n} day.",
        "He can play at once. But in each match before he has healed, there is a {chance:.0%} chance that he breaks "
        "down, and is then out for up to about {n} days.",
        options.relapse_days,
        chance=game.queries.rules.injuries.relapse,
    )
    rush = partial(game.attempt, partial(game.commands.rush_back, player.id))
    confirm = partial(ask, parent, tr("Rush {name} back?", name=player.name), risk, tr("Rush him back"), rush)
    return Action(tr("Rush him back…"), confirm, "medical-bag", options.cannot_rush)


def talk_action(game: Game, whom: Talk, text: str, player: int | None = None) -> Action:
    def talk() -> None:
        game.go(MessageLink(game.queries.dilemmas.letter_of(game.commands.talk_to(whom, player))))

    tip = tr("It brings a letter to answer. You can have the same talk only once a season.")
    refusal = game.queries.dilemmas.cannot_talk(whom, player)
    return Action(text, partial(game.attempt, talk), "chat-outline", refusal, tip)


def _for_ours(game: Game, parent: QWidget, player: PlayerView, options: PlayerOptions) -> Iterator[Action]:
    own = player.id == game.today.player
    if player.injury_days and not player.on_leave:
        yield rush_action(game, parent, player, options)
    if game.queries.characters.of(player.id).promise:
        yield Action(tr("Break your promise…"), partial(_break_promise, game, parent, player), "heart-broken")
    elif not own:
        yield Action(tr("Promise him…"), partial(_promise, game, parent, player, options), "hand-heart")
    if not own:
        yield talk_action(game, Talk.PLAYER, tr("Have a word"), player.id)
    name = partial(
        game.attempt, partial(game.commands.name_captain, player.id), tr("{name} is your captain.", name=player.name)
    )
    already = tr("He is your captain.") if options.is_captain else ""
    yield Action(
        tr("Make him captain"), name, "shield-star", already, tr("His leadership will lift the team, or hold it back.")
    )
    if not own and not player.lent_by:
        yield from selling_actions(game, parent, player)
        yield Action(
            tr("Release"), partial(_release, game, parent, player, options), "exit-run", options.cannot_release
        )


def _promise(game: Game, parent: QWidget, player: PlayerView, options: PlayerOptions) -> None:
    rules = game.queries.rules.promises
    terms = tr(
        "A promise raises his morale by {made} while it is open, and by {kept} when you have kept it. If you break it, "
        "he loses {broken}, the whole squad loses {others}, and your reputation suffers.",
        made=rules.made,
        kept=rules.kept,
        broken=rules.broken,
        others=rules.others,
    )
    hints = {Pledge.PLACE: tr("Your match-day assistant will pick him in place of a better player.")}

    def make(pledge: Pledge) -> None:
        box.accept()
        game.attempt(partial(game.commands.promise, player.id, pledge), tr("You have given your word."))

    choices = [
        column(disable_for(button(text, partial(make, pledge)), refusal), note(refusal or hints.get(pledge, "")), gap=2)
        for pledge, text, refusal in options.promises
    ]
    box = dialog(parent, tr("A promise to {name}", name=player.name), note(terms, ""), *choices)


def _break_promise(game: Game, parent: QWidget, player: PlayerView) -> None:
    rules = game.queries.rules.promises
    cost = tr(
        "His morale falls by {broken}, the whole squad's by {others}, and your reputation suffers.",
        broken=rules.broken,
        others=rules.others,
    )
    done = partial(game.attempt, partial(game.commands.break_promise, player.id))
    ask(parent, tr("Break your promise to {name}?", name=player.name), cost, tr("Break it"), done)


def _release(game: Game, parent: QWidget, player: PlayerView, options: PlayerOptions) -> None:
    owed = game.queries.players.terms(player.id).owed_if_released
    consequence = sentences(
        tr("He becomes a free agent at once."),
        tr("Nothing is refunded, and you will still owe {owed:,} for later seasons.", owed=owed)
        if owed
        else tr("Nothing is refunded, and nothing more is owed."),
        words.board_cost(options.release_costs),
        tr("It breaks your promise to him, and the squad will mind.")
        if game.queries.characters.of(player.id).promise
        else "",
    )
    done = partial(game.attempt, partial(game.commands.release, player.id))
    ask(parent, tr("Release {name}?", name=player.name), consequence, tr("Release"), done)


def _release_scholar(game: Game, parent: QWidget, player: PlayerView) -> Action:
    done = partial(game.attempt, partial(game.commands.release, player.id))
    consequence = tr("He becomes a free agent, and leaves the sport if nobody signs him.")
    return Action(
        tr("Release"),
        partial(ask, parent, tr("Release {name}?", name=player.name), consequence, tr("Release"), done),
        "exit-run",
    )
