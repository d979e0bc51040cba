"""Your contract, the offers of another, your agent, and retiring."""

from functools import partial
from html import escape

from shockball_desktop.app.queries.life.contracts import Level
from shockball_desktop.domain.life import AgentKind
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.life.suitors import suitor_line
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.choice_tile import ChoiceTile
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, disable_for, linked, note, row
from shockball_desktop.ui.widgets.marks import progress_line
from shockball_desktop.ui.words import anchor

_NEAR = 2
"""Divisions further than this from his level are not listed."""
_ICONS = {
    AgentKind.COUSIN: "account-heart",
    AgentKind.BARGAINER: "handshake",
    AgentKind.FIXER: "phone",
    AgentKind.PUBLICIST: "bullhorn",
}


class ContractScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.terms, self.offers = Card(tr("Your contract")), Card(tr("Clubs that want you"))
        self.levels = Card(tr("Who would play you"))
        self.agents = {kind: ChoiceTile(kind.label, icon, partial(self._hire, kind)) for kind, icon in _ICONS.items()}
        agents = Card(tr("Your agent"), row(*((tile, 1) for tile in self.agents.values())))
        self.arrange(tr("Contract"), self.terms, self.offers, (self.levels, 1), agents)

    def refresh(self) -> None:
        game, prospects = self.game, self.game.queries.suitors.prospects()
        said = tr("You have no contract.")
        if held := game.queries.me.contract():
            signed = Phrase("You are signed with {club} until the end of season {last}, at {price} a season.")
            said = signed(
                club=anchor(game.club(held.club).name, ClubLink(held.club)),
                last=held.last_season,
                price=short_credits(held.price),
            )
        if (me := game.player(game.today.player)).lent_by and me.club:
            said = sentences(
                said, escape(tr("You are on loan at {club} until this season ends.", club=game.club(me.club).name))
            )
        pay = tr(
            "That is what you cost the club. By the league's rule, {share:.0%} of it is yours: you will get {sum} "
            "when the season ends.",
            share=game.queries.rules.contracts.signing_bonus / 100,
            sum=short_credits(prospects.pay),
        )
        retire = disable_for(button(tr("Retire…"), self._retire, icon="hand-wave"), prospects.cannot_retire)
        about = column(linked(said, game.go, "lead"), note(pay if prospects.pay else "", ""), gap=2)
        self.terms.show_only(row((about, 1), retire))
        how = tr(
            "None now. Your club offers a new contract in the last season of this one, if it wants you. If you let it "
            "run out, three clubs will make offers. A club of a higher division can buy you until week {week}, but "
            "not in the season that you joined.",
            week=game.queries.rules.deals.last_week,
        )
        self.offers.show_only(
            *[suitor_line(game, self, one) for one in game.queries.suitors.all()] or [note(how)], None
        )
        near = [one for one in prospects.levels if abs(one.division - prospects.division) <= _NEAR]
        judged = note(tr("Clubs judge you by your rating in your role, your recent marks and your agent's contacts."))
        self.levels.show_only(*map(self._level, near), judged, None)
        for agent in game.queries.suitors.agents():
            tile = self.agents[agent.kind]
            tile.describe(f"<b>{escape(agent.name)}</b><br>{escape(agent.about)}")
            tile.setChecked(agent.hired)
            disable_for(tile, agent.refusal)

    def _level(self, level: Level) -> Part:
        size = self.game.today.clubs_per_division
        figure = (
            tr("{clubs} of {all} clubs", clubs=level.clubs, all=size)
            if level.clubs or not level.gap
            else tr("For a new club, you need {gap:.1f} more rating", gap=max(0.1, level.gap))
        )
        me = self.game.player(self.game.today.player)
        rating = max(me.ratings)
        return progress_line(
            tr("Division {number}", number=level.division),
            figure,
            1.0 if level.clubs else rating / (rating + level.gap) if level.gap else 0.0,
            tr("The bar is full once a club there sees you as one of its best eight."),
        )

    def _hire(self, kind: AgentKind) -> None:
        game, agent = self.game, next(one for one in self.game.queries.suitors.agents() if one.kind is kind)
        self.agents[kind].setChecked(False)
        about = sentences(agent.about, tr("You cannot change again this season."))
        ask(
            self,
            tr("Hire {name}?", name=agent.name),
            about,
            tr("Hire him"),
            lambda: game.attempt(partial(game.commands.hire_agent, kind)),
        )

    def _retire(self) -> None:
        about = tr(
            "You will play until this season ends. Clubs will then offer you a job as manager, or you can found "
            "your own. You cannot take it back."
        )
        ask(
            self,
            tr("Make this your last season?"),
            about,
            tr("Announce it"),
            lambda: self.game.attempt(self.game.commands.announce_retirement),
        )
