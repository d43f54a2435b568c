from crossways.engine import State, Thing


class Fight(Thing, frozen=True):
    kind = "fight"


THINGS = (Fight,)


def fighting(state: State) -> str | None:
    return "There is a fight on. Finish it first." if state.get(Fight) else None
