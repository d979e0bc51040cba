"""The money of the user's player: what he earns, his agent's share, and what he can buy."""

from shockball_desktop.career.life import standing
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.life import AgentKind, Luxury
from shockball_desktop.text.translate import tr

_UNPAID_MARK = 6


def agent_name(world: World, kind: AgentKind | None = None) -> str:
    """His own agent's, unless another is named."""
    rng = stream(world.state.seed, "own agent", (kind or world.life.agent).value)
    return player_name(world.rules, rng.choice(world.rules.species_pool), rng)


def after_cut(world: World, amount: float) -> int:
    return int(round(amount * (1 - world.rules.own_agents[world.life.agent].cut), -3))


def season_pay(world: World) -> int:
    """His share of his contract's price."""
    me = standing.playing(world)
    contract = offers.active_contract(world, me)
    return world.rules.contracts.bonus_from(contract.price if contract else market_value(world.rules, me))


def sponsor_fee(world: World) -> float:
    rules, life, club = world.rules, world.life, world.clubs.get(standing.playing(world).club or 0)
    usual = world.by_division(rules.own_market.sponsor, club.division if club else world.state.divisions)
    return usual * (0.25 + 1.5 * life.popularity / 100) * rules.own_agents[life.agent].sponsors


def match_fee(world: World, mark: float) -> int:
    return after_cut(world, world.rules.own_market.match_fee * sponsor_fee(world) * max(0.0, mark - _UNPAID_MARK))


def pay_out(world: World) -> None:
    """When the season's competitions are over, his agent cashes out his account."""
    me = standing.playing(world)
    if me.account:
        paid, me.account = after_cut(world, me.account), 0
        world.manager.savings += paid
        report(world, "your-pay-day", me.club, player=me.id, n=paid)


def check_affordable(world: World, cost: int) -> None:
    if cost > world.manager.savings:
        raise Refusal(
            tr("That costs {cost:,}, and you have saved {savings:,}.", cost=cost, savings=world.manager.savings)
        )


def next_price(world: World, luxury: Luxury) -> int | None:
    """None once he has its top level."""
    return next(iter(world.rules.luxuries[luxury].costs[world.life.owned.get(luxury, 0) :]), None)


def check_purchase(world: World, luxury: Luxury) -> int:
    standing.playing(world)
    if (price := next_price(world, luxury)) is None:
        raise Refusal(tr("You have the best that there is."))
    check_affordable(world, price)
    return price


def buy(world: World, luxury: Luxury) -> None:
    world.manager.savings -= check_purchase(world, luxury)
    world.life.owned[luxury] = world.life.owned.get(luxury, 0) + 1


def check_agent(world: World, kind: AgentKind) -> None:
    standing.playing(world)
    if kind is world.life.agent:
        raise Refusal(tr("He is your agent already."))
    if world.life.agent_season == world.state.season or world.state.reviewed:
        raise Refusal(tr("You can change your agent once a season, before the cup final."), tr("Wait for next season."))


def hire_agent(world: World, kind: AgentKind) -> None:
    """The old one takes any more that he would have had of this season's pay."""
    check_agent(world, kind)
    me, agents = standing.playing(world), world.rules.own_agents
    me.account -= int(me.account * max(0.0, agents[world.life.agent].cut - agents[kind].cut))
    world.life.agent, world.life.agent_season = kind, world.state.season
