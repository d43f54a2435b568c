"""Forecasts of a BITS fight. The rules have no clock or random numbers, so both come from here."""

import random
import time
from collections.abc import Mapping

from crossways.campaign.campaign import Campaign
from crossways.campaign.lookups import Lookups
from crossways.engine import State
from crossways.engine.throws import Hand
from crossways.engine.turns import Sitting, Turn
from crossways.errors import BadInput
from crossways.games.bits.fight import fighting
from crossways.games.bits.fight.forecast import Forecast, forecast

# Leaves room within two seconds to draw the answer.
SECONDS = 1.8
# Foes that are only imagined must not take the id of anything real.
_IMAGINED_ID = 10**14


def forecast_fight(
    campaign: Campaign,
    given: Mapping[str, str] | None = None,
    *,
    seed: int = 0,
    seconds: float = SECONDS,
) -> Forecast:
    """The fight that is on, or else the one that the `fight` move would start from `given`.

    Nothing is saved.
    """
    deadline = time.monotonic() + seconds
    state = _fight_in_view(campaign, given or {})
    found = forecast(state, random.Random(seed).randrange, lambda: time.monotonic() < deadline)
    if found is None:
        raise BadInput("There was no time to play this fight out even once. Try fewer foes.")
    return found


def _fight_in_view(campaign: Campaign, given: Mapping[str, str]) -> State:
    if campaign.game != "bits":
        raise BadInput(f"Only BITS has fights to forecast, and this is {campaign.rules.title}.")
    state = campaign.position().state
    if not given:
        if not fighting(state):
            raise BadInput("There is no fight on. Name the foes to forecast one.", "foes")
        return state
    turn = Turn(campaign.rules, state)
    move = campaign.rules.move("foe" if fighting(state) else "fight")
    with campaign.reading():
        turn.begin(move, given, Sitting(Hand(), Lookups(campaign.save)), _IMAGINED_ID)
    if turn.waiting:
        raise BadInput("A foe that is yet to be rolled cannot be forecast. Name it.", "foes")
    return turn.state
