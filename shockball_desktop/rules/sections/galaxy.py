"""Fan worlds: what they pay, and how they are won and lost."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.fields import (
    ByDivision,
    Money,
    Multiple,
    PlayerAge,
    Points,
    Skill,
    Span,
    WholeMoney,
    every,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.rules.sections.stars import RESOURCES, Resources, Trait
from shockball_desktop.text.translate import tr

_Rate = Annotated[float, within(0, 10**6)]
_Speed = Annotated[float, within(10, 100_000)]
_Shift = Annotated[float, within(-100, 100)]


class PlanetRules(Section, frozen=True):
    """What worlds pay and cost in a season, and the trips between them."""

    least_home: Annotated[int, rule("The fewest people on a club's home world, in thousands.", 10, 100_000)]
    per_fan: Annotated[float, rule("What a colony pays in a season for each thousand followers.", 0, 100_000)]
    appeal: Annotated[ByDivision[Multiple], rule("Multiplies what a club's colonies pay it.")]
    richness: Annotated[
        Mapping[Resources, Multiple], every(RESOURCES), rule("Multiplies what a colony pays, by its resources.")
    ]
    trade: Annotated[Mapping[Trait, Multiple], rule("Multiplies what a colony pays, if it has one of these traits.")]
    home_share: Annotated[Share, rule("The share of an ordinary income that the home world pays in place of sponsors.")]
    upkeep: Annotated[Money, rule("A season's upkeep of a colony.")]
    upkeep_per_light_year: Annotated[
        _Rate, rule("Added to a colony's upkeep for each light year from home or a relay.")
    ]
    upkeep_per_colony: Annotated[
        Money, rule("Added to a colony's upkeep for each other colony that its club has, times `appeal`.")
    ]
    growth: Annotated[
        float, rule("Each week, this share of a content world's other people become followers.", 0.0001, 0.5)
    ]
    homes: Annotated[Span[Share], rule("Home worlds lie between these shares of the galaxy's radius.")]
    trip_free: Annotated[float, rule("An away trip costs no energy up to this many light years.", 0, 200_000)]
    trip_energy: Annotated[Share, rule("The energy that each further light year costs every player.")]
    trip_most: Annotated[Percent, rule("The most energy that one trip can cost.")]


class OriginRules(Section, frozen=True):
    """How a club's worlds shape the graduates of its academy."""

    typical: Annotated[Share, rule("The chance that a scholar has the role and the skill that his world breeds.")]
    scouted: Annotated[Points, rule("Added to a new scholar's overall if his club's agent is scouting.")]
    pride: Annotated[Percent, rule("Taken off a colony's discord when one of its own first scores, for its club.")]
    lean: Annotated[Points, rule("The points that his world's trait moves into one skill, from the others.")]
    traits: Annotated[
        Mapping[Trait, tuple[Role, Skill]], rule("The role and the skill that each trait gives a world's youths.")
    ]


class SettlingRules(Section, frozen=True):
    """Expeditions to worlds that follow no club."""

    ship: Annotated[Money, rule("The cost of an expedition's ship.")]
    module: Annotated[Money, rule("The cost of each module that it carries.")]
    module_staff: Annotated[int, rule("The academy staff that each module needs.", 1, 20)]
    module_fans: Annotated[int, rule("The followers that each module wins on arrival, in thousands.", 0, 100_000)]
    most_modules: Annotated[int, rule("The most modules that an expedition can carry.", 1, 20)]
    speed: Annotated[_Speed, rule("The light years that an expedition travels in a day.")]
    discord: Annotated[Percent, rule("The discord of a world that has just been settled.")]


class TouringRules(Section, frozen=True):
    """A tour must win every arena round a rival's colony. Then waves of promoters talk round its loyal ultras."""

    arenas: Annotated[int, rule("How many arenas there are round each world.", 1, 6)]
    fee: Annotated[Money, rule("The basic cost of a tour.")]
    per_light_year: Annotated[_Rate, rule("Added to the cost of a tour for each light year.")]
    per_reinforcement: Annotated[WholeMoney, rule("The cost of each promoter who is sent after a tour has set out.")]
    per_promoter: Annotated[WholeMoney, rule("Added to the cost of a tour for each promoter.")]
    speed: Annotated[_Speed, rule("The light years that a tour travels in a day.")]
    matches: Annotated[int, rule("The most matches that the tourists can play to win the arenas.", 1, 12)]
    pause: Annotated[int, rule("Days from each match or wave to the next.", 1, 28)]
    waves: Annotated[int, rule("How many waves the promoters go down in.", 1, 6)]
    wave_luck: Annotated[Span[Multiple], rule("The fewest and the most ultras that one promoter talks round.")]
    challenges: Annotated[int, rule("How many times the holder may challenge to win an arena back.", 0, 6)]
    challenge_fee: Annotated[Money, rule("What each such challenge costs the holder.")]
    ultras_per_fan: Annotated[float, rule("A world's ultras, for each thousand followers.", 0, 0.05)]
    ultras_per_steward: Annotated[Points, rule("Ultras added by each steward on the world.")]
    discord_relief: Annotated[Share, rule("The share of the ultras who stay at home when discord is 100.")]
    volunteers: Annotated[
        float, rule("Added to the overall of the holder's best eight, for the volunteers who defend.", -50, 50)
    ]
    roused: Annotated[Share, rule("The share of a stronger club's lead over the holder that the volunteers make up.")]
    practised: Annotated[Points, rule("Added to the volunteers' overall on a world that has built an arena.")]
    teamwork: Annotated[Points, rule("In ranking tours, the overall that tourists gain from being a real team.")]
    per_point: Annotated[Share, rule("In ranking tours, the log-odds of winning a match for each point of overall.")]
    per_share: Annotated[Percent, rule("In ranking tours, the overall that doubling a side's strength would be worth.")]
    kept: Annotated[Share, rule("The share of its followers that a world keeps when a tour or a revolt wins it.")]
    discord: Annotated[Percent, rule("The discord of a world that a tour has just won.")]
    sway: Annotated[Percent, rule("The sway that a failed tour leaves its club on the world.")]
    volunteer_spread: Annotated[Points, rule("How widely the overalls of a world's volunteer players differ.")]
    volunteer_age: Annotated[PlayerAge, rule("The age of those volunteers.")]
    energy: Annotated[Percent, rule("The energy that each match for an arena costs a tourist who plays in it.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.matches < self.arenas:
            yield Conflict("matches", tr("It must be at least {other}.", other="arenas"))


class DiscordRules(Section, frozen=True):
    """A world's discord, from 0 to 100, moves toward a level that these rules set. Sway is a rival's hold on it."""

    revolt: Annotated[int, rule("At this discord, a world stops paying.", 1, 100)]
    defection: Annotated[int, rule("At this discord, a colony changes club.", 1, 100)]
    deepest_discount: Annotated[
        Share, rule("Tickets that are more than this share under the fair price calm nobody further.")
    ]
    base: Annotated[Percent, rule("The level before anything is added to it.")]
    pull: Annotated[Share, rule("The share of the way to its level that discord moves each week.")]
    per_result: Annotated[
        Points, rule("Added for each defeat in the club's last five matches, and taken off for each win.")
    ]
    tickets: Annotated[Percent, rule("Added when tickets cost double the fair price.")]
    per_light_year: Annotated[Share, rule("Added for each light year from the club's home world, or from a relay.")]
    per_colony: Annotated[Points, rule("Added on a colony for each other colony that its club has.")]
    home: Annotated[_Shift, rule("Added on the home world itself.")]
    per_steward: Annotated[_Shift, rule("Added for each steward who lives there.")]
    most_stewards: Annotated[int, rule("The most stewards that one world can have.", 0, 10)]
    per_sway: Annotated[Multiple, rule("Added for each point of sway that rivals have there.")]
    stirred: Annotated[Percent, rule("Added while a rival's agent stirs the world.")]
    guarded: Annotated[_Shift, rule("Added to a stirred world while its club's own agent is on guard.")]
    neighbours: Annotated[int, rule("How many of the nearest clubs have sway without trying.", 1, 20)]
    neighbour_sway: Annotated[float, rule("The sway of such a club if it lives next door.", 1, 100)]
    neighbour_reach: Annotated[
        float, rule("Over this many light years, a neighbour's sway falls to about a third.", 300, 100_000)
    ]
    agent_sway: Annotated[float, rule("The sway that an agent gains in each week of stirring.", 0.1, 100)]
    most_sway: Annotated[float, rule("The most sway that a club's agent and tours can build up on a world.", 1, 100)]
    fading: Annotated[Share, rule("The share of such built-up sway that is lost each week.")]
    after: Annotated[Percent, rule("The discord of a world that has just changed club in a revolt.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.defection < self.revolt:
            yield Conflict("defection", tr("It must be at least {other}.", other="revolt"))


class CoreRules(Section, frozen=True):
    """The machine team that the champions can challenge."""

    skill: Annotated[float, rule("The machines' leadership, and about the level of all their skills.", 1, 98)]
    guardians: Annotated[Span[Annotated[float, within(1, 98)]], rule("The same for the two teams that guard it.")]
    gravity: Annotated[
        float, rule("Multiplies both sides' strength there: the higher, the less is left to luck.", 0.1, 5)
    ]
    prize: Annotated[Money, rule("The prize for beating the Core.")]
    guardian_prize: Annotated[Money, rule("The prize for beating either of its guardians.")]
    fame: Annotated[float, rule("Fame for each player of a club that beats the Core.", 0, 1000)]
    role_bonus: Annotated[
        float, rule("The points that a machine has on top of that, in the skills of its role.", 0, 10)
    ]
    per_insight: Annotated[Multiple, rule("The skill that the machines lose against a club, for each insight it has.")]
    study_cost: Annotated[Money, rule("What it costs to gain an insight by study, which a club can do once a season.")]
    study_science: Annotated[Points, rule("The science that a club needs for that.")]
    most_insight: Annotated[int, rule("The most insights that a club can have.", 0, 20)]


class EnvoyRules(Section, frozen=True):
    """The Core sends a team to play a few clubs each season."""

    first_season: Annotated[int, rule("The first season in which they come.", 1, 1000)]
    every: Annotated[int, rule("They come to your club once in this many seasons.", 1, 100)]
    others: Annotated[int, rule("How many computer clubs they come to in a season.", 0, 20)]
    week: Annotated[int, rule("The week in which they say that they are coming.", 1, 15)]
    notice: Annotated[int, rule("The days from then until the match.", 2, 28)]
    ahead: Annotated[float, rule("The points of overall by which they are ahead of the club that they visit.", -20, 20)]
    least_colonies: Annotated[int, rule("A club with this many colonies must stake one.", 1, 1000)]
    prize: Annotated[Share, rule("The share of an ordinary income that a club wins by beating them.")]
    seasons_held: Annotated[int, rule("The seasons for which the Core keeps a world that it has won.", 1, 1000)]
