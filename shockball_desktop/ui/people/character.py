"""A player's character: his traits, what he wants, why he feels as he does, and who he is close to."""

from html import escape

from shockball_desktop.app.queries.people.characters import BondView, Character
from shockball_desktop.domain.links import PlayerLink
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.factors import factor_rows
from shockball_desktop.ui.theme import hex_of
from shockball_desktop.ui.widgets.kit import Part, column, linked, note, picture, row, titled
from shockball_desktop.ui.words import anchor

_BONDS = 4
_SUMMARY = Phrase("His contentment is {level}, which is the usual {usual:.0f} and these reasons:")
_OWN_SUMMARY = Phrase("Your contentment is {level}, which is the usual {usual:.0f} and these reasons:")
_EFFECT = Phrase(
    "Each Sunday his morale moves toward that, and training and rest lift it during the week. Today it is "
    "{morale}, which changes his strength by {share:+.1%}."
)
_OWN_EFFECT = Phrase(
    "Each Sunday your morale moves toward that, and training and rest lift it during the week. Today it is "
    "{morale}, which changes your strength by {share:+.1%}."
)


def nature(game: Game, character: Character) -> list[Part]:
    """What he is like, wherever he plays."""
    traits = [
        linked(
            f"<b style='color: {hex_of('warn' if one.flaw else 'good')}'>{escape(one.name)}.</b> {escape(one.effects)}",
            game.go,
        )
        for one in character.traits
    ]
    secrets = plural(
        "He may have traits that you do not know of. Scout him, or wait until he has played {n} match for you.",
        "He may have traits that you do not know of. Scout him, or wait until he has played {n} matches for you.",
        game.queries.rules.character.known_after,
    )
    own = _is_own(game, character)
    grew_up = Phrase("You grew up on {world}.") if own else Phrase("He grew up on {world}.")
    home = grew_up(world=character.home_world) if character.home_world else ""
    want = character.want.about_you if own else character.want.about
    return [
        titled(tr("Traits"), column(*traits, *([] if character.known else [note(secrets)]), gap=4)),
        titled(tr("What you want") if own else tr("What he wants"), note(sentences(want, home), "")),
        *([titled(tr("Species"), note(character.species))] if character.species else []),
    ]


def mood(game: Game, character: Character) -> list[Part]:
    """How he feels. It is known only of the user's own squad."""
    if character.level is None:
        return [note(tr("He has demanded a transfer."), "warn")] if character.troubled else []
    rules = game.queries.rules
    own = _is_own(game, character)
    calm = tr("Nothing is on your mind.") if own else tr("Nothing is on his mind.")
    summary = (_OWN_SUMMARY if own else _SUMMARY)(level=character.level, usual=rules.morale.level)
    share = rules.modifiers.for_morale(character.morale)
    effect = (_OWN_EFFECT if own else _EFFECT)(morale=int(character.morale), share=share)
    parts: list[Part] = [
        titled(
            tr("Morale"),
            column(note(summary), factor_rows(character.factors, calm), note(effect), gap=4),
        )
    ]
    if character.outlook:
        parts.append(note(character.outlook, "error" if character.troubled else ""))
    if character.promise:
        parts.append(
            titled(
                tr("The manager's promise") if game.today.as_player else tr("Your promise"),
                note(character.promise.text, "warn"),
            )
        )
    if character.bonds:
        parts.append(titled(tr("Bonds"), column(*(_bond(game, bond) for bond in character.bonds[:_BONDS]), gap=4)))
    return parts


def _is_own(game: Game, character: Character) -> bool:
    return game.today.as_player and character.player == game.today.player


def _bond(game: Game, bond: BondView) -> Part:
    other = game.player(bond.other)
    name = anchor(other.name, PlayerLink(other.id), "bad" if bond.is_feud else "accent")
    return row(
        picture(game.player_face(other, 28)),
        (linked(f"{escape(bond.text)}: {name}<br>{escape(bond.effects)}", game.go, "muted"), 1),
    )
