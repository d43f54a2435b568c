"""Simplest put together: its moves, its switches, and what to suggest next."""

from crossways.engine import Game, State, Suggestion
from crossways.games.common.game import with_common_parts
from crossways.games.common.questions import oracle
from crossways.games.common.sheets import sheet_moves
from crossways.games.common.story import Adventure
from crossways.games.simplest.adventurers import Adventurer, Graves, present
from crossways.games.simplest.adventures import begin, come_back, end, returners
from crossways.games.simplest.bosses import Boss, boss, break_off
from crossways.games.simplest.die import DIE, LIMIT_D6
from crossways.games.simplest.healing import heal, nothing_to_heal
from crossways.games.simplest.hero import hero
from crossways.games.simplest.items import drop, item
from crossways.games.simplest.levels import LEVELS, level, reward
from crossways.games.simplest.peril import peril
from crossways.games.simplest.quest import LAST_ROLL, MORTAL_FINALE, Quest
from crossways.games.simplest.team import adventurer, correct, team

MOST_SUGGESTIONS = 4


def suggest(state: State) -> list[Suggestion]:
    under_way = state.the(Adventure).under_way
    rewards = [
        Suggestion("reward", f"Talent point for {who.name}", {"who": who.name})
        for who in state.all(Adventurer)
        if who.unspent
    ][:1]
    returns = [
        Suggestion("return", f"Bring {who.name} back", {"who": who.name})
        for who in returners(state)
    ][:1]
    if not present(state):
        return [*returns, Suggestion("team"), Suggestion("adventurer"), Suggestion("end")]
    if not under_way:
        return [Suggestion("begin"), *rewards, *returns, Suggestion("adventurer")]
    cures = [] if nothing_to_heal(state) else [Suggestion("heal", "Heal")]
    story = [Suggestion("scene"), Suggestion("oracle", "Oracle"), Suggestion("fork")]
    return [_next_peril(state), *rewards, *cures, *story][:MOST_SUGGESTIONS]


def _next_peril(state: State) -> Suggestion:
    if foe := state.get(Boss):
        return Suggestion("peril", f"{foe.name}: peril {foe.faced + 1} of {foe.perils}")
    return Suggestion("peril", "Peril")


GAME = with_common_parts(
    Game(
        name="simplest",
        title="Simplest",
        blurb="Lead a team, and stake one life on each roll. Quick and deadly.",
        credit="After “Solo RPG: the simplest ruleset of the world”, from lbrpg.blogspot.com.",
        things=(Adventurer, Boss, Quest, Graves),
        switches=(DIE, LIMIT_D6, LEVELS, LAST_ROLL, MORTAL_FINALE),
        moves=(
            *(peril, heal, boss, break_off, begin, end),
            *(team, adventurer, hero, reward, level, come_back, item, drop, correct),
            *sheet_moves(Adventurer),
            oracle,
        ),
        suggest=suggest,
    )
)
