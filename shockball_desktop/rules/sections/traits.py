"""What sets one player apart from another: his traits, and his species."""

from collections.abc import Mapping
from typing import Annotated

from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.ranges import Share
from shockball_desktop.domain.wants import Want
from shockball_desktop.rules.fields import (
    BySkill,
    Change,
    Multiple,
    PlayerAge,
    Points,
    Word,
    among,
    every,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Section

SpeciesName = Annotated[str, among(SPECIES)]
TRAIT_GROUPS = ("match", "training", "life")
_Pace = Annotated[float, within(-0.9, 3)]
_Years = Annotated[int, within(-5, 5)]


class TraitRules(Section, frozen=True):
    """A trait. Most of its effects are shares: 0.05 adds a twentieth, and -0.5 takes off half."""

    name: Annotated[Word, rule("What the game calls it.")] = "Trait"
    group: Annotated[
        Annotated[str, among(TRAIT_GROUPS)], rule("A new player has at most one trait from each group.")
    ] = "life"
    odds: Annotated[Multiple, rule("How common it is, beside the others of its group.")] = 1.0
    hidden: Annotated[bool, rule("Whether it is shown only once you know him.")] = False
    flaw: Annotated[bool, rule("Whether it is shown as a weakness.")] = False
    blocking: Annotated[Change, rule("Added to his blocking in a match.")] = 0.0
    throwing: Annotated[Change, rule("Added to his throwing in a match.")] = 0.0
    passing: Annotated[Change, rule("Added to his passing in a match.")] = 0.0
    toughness: Annotated[Change, rule("Added to his toughness in a match.")] = 0.0
    vision: Annotated[Change, rule("Added to his vision in a match.")] = 0.0
    big_match: Annotated[Change, rule("Added to his strength in a derby or a cup tie.")] = 0.0
    away: Annotated[Change, rule("Added to his strength at another club's ground.")] = 0.0
    fatigue: Annotated[_Pace, rule("Added to the strength that he loses by being tired.")] = 0.0
    cold: Annotated[_Pace, rule("Added to the strength that he loses when he has just come on.")] = 0.0
    fouls: Annotated[_Pace, rule("Added to his chance of committing a foul.")] = 0.0
    captaincy: Annotated[Points, rule("Points added to his leadership when he is captain.")] = 0.0
    early_growth: Annotated[_Pace, rule("Added to his growth before `character.late_age`.")] = 0.0
    late_growth: Annotated[_Pace, rule("Added to his growth from that age.")] = 0.0
    ageing: Annotated[_Years, rule("Years by which his decline is put off.")] = 0
    layoff: Annotated[_Pace, rule("Added to the length of his injuries.")] = 0.0
    tiredness: Annotated[_Pace, rule("Added to the energy that a match takes out of his week.")] = 0.0
    asks: Annotated[Change, rule("Added to the price that he asks for a renewal.")] = 0.0
    patience: Annotated[_Years, rule("Weeks added to how long he is unhappy before he demands a transfer.")] = 0
    swings: Annotated[_Pace, rule("Added to the size of every reason for his morale.")] = 0.0
    dressing_room: Annotated[float, rule("Points added to the morale of each of his team-mates.", -10, 10)] = 0.0
    fans: Annotated[float, rule("Points added to the mood of his club's fans.", -10, 10)] = 0.0
    bonding: Annotated[_Pace, rule("Added to the pace at which he bonds with the other player of his stack.")] = 0.0
    quarrels: Annotated[Multiple, rule("How readily he falls out with a team-mate when things go badly.")] = 0.0
    mentoring: Annotated[Multiple, rule("Added to the growth of the youth whom he mentors.")] = 0.0
    want: Annotated[Want | None, rule("What a player with this trait always wants most.")] = None


EFFECTS = tuple(
    name for name in TraitRules.__struct_fields__ if name not in ("name", "group", "odds", "hidden", "flaw", "want")
)
"""The numbers of a trait, which add up over all that a player has."""


class SpeciesRules(Section, frozen=True):
    """How the players of one species differ from the rest."""

    name: Annotated[Word, rule("What the game calls it.")]
    share: Annotated[int, rule("How common it is, beside the others. With 0 it has no players.", 0, 100)]
    shape: Annotated[BySkill[Annotated[float, within(-10, 10)]], rule("Added to each skill of a new player.")]
    ageing: Annotated[_Years, rule("Years by which his decline and his retirement are put off.")]
    traits: Annotated[tuple[Word, ...], length(1, 20), rule("The traits that are more common in this species.")]


class CharacterRules(Section, frozen=True):
    """How a new player gets his traits and his wants, and how you come to know him."""

    training_trait: Annotated[Share, rule("The chance that he has a training trait, besides one of each other group.")]
    favoured: Annotated[float, rule("How many times as common a trait is in a species that favours it.", 1, 20)]
    known_after: Annotated[
        int, rule("The matches that he must play for you before you know his hidden traits.", 0, 100)
    ]
    late_age: Annotated[PlayerAge, rule("The age from which `late_growth` counts, in place of `early_growth`.")]
    wants: Annotated[
        Mapping[Want, Annotated[float, within(0.01, 10)]], every(Want), rule("The odds of each thing that he may want.")
    ]
    local: Annotated[Share, rule("The chance that a player who is in a new career from the start is at his home club.")]
