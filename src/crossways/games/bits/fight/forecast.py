"""How a fight is likely to go, found by playing it out many times through the real moves."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from msgspec.structs import replace

from crossways.engine import Next, Play, State
from crossways.engine.odds import simulation
from crossways.engine.throws import Chance
from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.fight import MOVES
from crossways.games.bits.fight.actions import actions_of
from crossways.games.bits.fight.proposals import declare_as_proposed, declared, propose
from crossways.games.bits.fight.sides import fighter_of, party, verdict
from crossways.games.bits.fight.things import Fight, Foe
from crossways.games.bits.fight.turns import FIGHT_OVER

MOST_FIGHTS = 4_000
MOST_ROUNDS = 50
POLICY = (
    "Everyone keeps to what they last declared, or else to their best attack, and takes a new "
    "target when theirs falls. Nobody flees, and no ability is spent."
)

_Z = 1.96
_MOVES = {move.name: move for move in MOVES}


@dataclass(frozen=True)
class Forecast:
    """An estimate. `undecided` is the share of fights still going after `MOST_ROUNDS` more."""

    fights: int
    win: float
    lose: float
    undecided: float
    # Means: the rounds still to come, and the HP lost by the whole party.
    rounds: float
    hp_lost: float
    # Each character's name, and the chance that they end the fight down or dead.
    falls: tuple[tuple[str, float], ...]

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `win`, which holds up near 0 and 1."""
        n, p = self.fights, self.win
        middle = p + _Z**2 / (2 * n)
        half = _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
        scale = 1 + _Z**2 / n
        return max(0, (middle - half) / scale), min(1, (middle + half) / scale)

    @property
    def margin(self) -> float:
        low, high = self.interval
        return (high - low) / 2

    def __str__(self) -> str:
        low, high = self.interval
        endless = f" {self.undecided:.0%} were still going after {MOST_ROUNDS} rounds."
        return (
            f"The party wins about {self.win:.0%} of the time, in a fight of {self.rounds:.1f} "
            f"rounds that costs it {self.hp_lost:.1f} HP on average. This is an estimate from "
            f"{self.fights:,} simulated fights: the 95% interval is {low:.0%} to {high:.0%}."
            f"{endless if self.undecided else ''}"
        )


def forecast(state: State, chance: Chance, keep_going: Callable[[], bool]) -> Forecast | None:
    """Play out the fight in `state` while `keep_going` allows. None if not one was finished."""
    state = _set_on_fighting(state, chance)
    ours = [each for each in party(state) if not fighter_of(state, each).summoner]
    verdicts: Counter[str | None] = Counter()
    falls: Counter[int] = Counter()
    rounds = hp_lost = 0
    while verdicts.total() < MOST_FIGHTS:
        end = _fought_out(simulation(state, chance), keep_going)
        if end is None:
            break
        verdicts[verdict(end)] += 1
        rounds += end.the(Fight).round - state.the(Fight).round
        for character in ours:
            hp = now.hp if (now := end.get(Character, character.id)) else 0
            hp_lost += max(0, character.hp - hp)
            falls[character.id] += hp == 0
    if not (n := verdicts.total()):
        return None
    won, undecided = verdicts["won"], verdicts[None]
    falling = tuple((character.name, falls[character.id] / n) for character in ours)
    lost = n - won - undecided
    return Forecast(n, won / n, lost / n, undecided / n, rounds / n, hp_lost / n, falling)


def _set_on_fighting(state: State, chance: Chance) -> State:
    """Nobody flees or waits: the forecast is of a fight to the finish."""
    play = simulation(state, chance)
    for character in party(state):
        fighter, actions = fighter_of(state, character), actions_of(state, character)
        deeds = tuple(
            deed
            for deed in fighter.deeds
            if (action := actions.get(deed.action))
            and not (action.open_ended or action.kind == "flee")
        )
        play.put(replace(fighter, deeds=deeds, on_critical="repeat"))
    for foe in state.all(Foe):
        if foe.action in ("flee", "wait"):
            play.change(foe, action=foe.attack)
    # Working out the best attacks is slow, so it is done once for all the fights.
    if not state.the(Fight).turns:
        declare_as_proposed(play)
    else:
        for character in party(state):
            if not (fighter := fighter_of(play.state, character)).deeds:
                play.put(declared(fighter, propose(play.state, character)))
    return play.state


def _fought_out(play: Play, keep_going: Callable[[], bool]) -> State | None:
    """The state just before the fight is cleared away, while the fallen are still down."""
    for _ in range(MOST_ROUNDS):
        if not keep_going():
            return None
        following: Next | None = Next("carry-on")
        if not play.state.the(Fight).turns:
            if verdict(play.state):
                break
            declare_as_proposed(play)
            following = Next("initiative")
        while following and following is not FIGHT_OVER:
            following = _MOVES[following.move].function(play)
        if following:
            break
    return play.state
