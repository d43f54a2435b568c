"""Healing: each point is one cure in an adventure."""

from crossways.engine import Choice, Form, Play, State, move
from crossways.games.common.story import no_adventure
from crossways.games.simplest.adventurers import Adventurer, absence, present, team_options
from crossways.games.simplest.die import die_of


def cannot_cure(state: State, healer: Adventurer) -> str | None:
    die = die_of(state)
    if not healer.cures(die):
        return f"{healer.name} is not a healer."
    if not healer.cures_left(die):
        return f"{healer.name} has no cure left in this adventure."
    return absence(healer)


def healers(state: State) -> list[Adventurer]:
    return [who for who in state.all(Adventurer) if not cannot_cure(state, who)]


def spend_cure(play: Play, healer: Adventurer) -> None:
    play.change(healer, cures_spent=healer.cures_spent + 1)


def needs_no_cure(who: Adventurer) -> str | None:
    return absence(who) or (None if who.injured else f"{who.name} is not injured.")


def nothing_to_heal(state: State) -> str | None:
    if refusal := no_adventure(state):
        return refusal
    if all(map(needs_no_cure, present(state))):
        return "Nobody in the adventure is injured."
    return None if healers(state) else "Nobody in the adventure has a cure left."


def _first_healer(form: Form) -> str:
    return next((healer.name for healer in healers(form.state)), "")


@move(
    "heal",
    "Heal an injury",
    Choice(
        "who", "Who", options=lambda form: team_options(form.state, needs_no_cure), style="chips"
    ),
    Choice(
        "healer",
        "Healer",
        options=lambda form: team_options(
            form.state,
            lambda who: cannot_cure(form.state, who),
            lambda who: f"{who.cures_left(die_of(form.state))} left",
        ),
        default=_first_healer,
        style="chips",
    ),
    rule="Healing",
    button="Spend a cure",
    unless=nothing_to_heal,
)
def heal(play: Play, who: Adventurer, healer: Adventurer) -> None:
    """Spend a cure to make an injured adventurer unhurt. Or keep it: it can also undo a death."""
    spend_cure(play, healer)
    play.change(who, f"healed by {healer.name}", injured=False)
