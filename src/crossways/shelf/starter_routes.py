"""Checks that a starter's ways join up: whatever the dice do, there is a way to an ending."""

from collections import Counter
from collections.abc import Collection, Iterable

from crossways.engine.moves import Game, Outcomes
from crossways.errors import BadInput
from crossways.games.common.path import Cue, Scene, StarterPath


def outcomes_of(game: Game, cue: Cue | None) -> Outcomes:
    """The words that a way's `on` may use after this move."""
    move = game.named_moves.get(cue.move) if cue else None
    return move.outcomes if move else {}


def check_routes(game: Game, path: StarterPath) -> None:
    ids = Counter([*(scene.id for scene in path.scenes), *(end.id for end in path.endings)])
    for id, uses in ids.items():
        if uses > 1:
            raise BadInput(f"The id “{id}” is used {uses} times. Give each part its own.")
    marks = {way.gives for scene in path.scenes for way in scene.ways}
    for scene in path.scenes:
        _check_targets(scene, ids, marks)
        _check_outcomes(game, scene)
        _check_choices(scene)
    _check_reach(path)


def _check_targets(scene: Scene, ids: Collection[str], marks: set[str]) -> None:
    for number, way in enumerate(scene.ways, 1):
        where = f"Scene “{scene.id}”, way {number}"
        if way.to not in ids:
            raise BadInput(
                f"{where}: no scene or ending has the id “{way.to}”. There are: {', '.join(ids)}."
            )
        if way.needs and way.needs not in marks:
            raise BadInput(f"{where}: it needs “{way.needs}”, which no way gives.")


def _check_outcomes(game: Game, scene: Scene) -> None:
    sure = [way for way in scene.ways if not way.needs]
    if not sure:
        raise BadInput(f"Scene “{scene.id}”: every way needs something. Add one that does not.")
    for word, tones in outcomes_of(game, scene.cue).items():
        if not any(not way.on or tones[0] in way.on for way in sure):
            raise BadInput(f'Scene “{scene.id}”: no way is open after “{word}”. Add on = "{word}".')


def _check_choices(scene: Scene) -> None:
    """Ways that can be offered side by side must say how they differ."""
    for number, way in enumerate(scene.ways, 1):
        rivals = [
            other
            for other in scene.ways
            if bool(other.needs) == bool(way.needs)
            and (other.on == way.on or set(other.on) & set(way.on))
        ]
        if rivals[1:] and not way.label:
            raise BadInput(
                f"Scene “{scene.id}”, way {number}: it can be offered beside another, "
                "so it needs a “label”."
            )


def _check_reach(path: StarterPath) -> None:
    links = [(scene.id, way.to) for scene in path.scenes for way in scene.ways]
    reached = _spread([path.scenes[0].id, path.defeat.id], links)
    endings = [ending.id for ending in path.endings]
    for sort, ids in (("Scene", [scene.id for scene in path.scenes]), ("Ending", endings)):
        for id in ids:
            if id not in reached:
                raise BadInput(f"{sort} “{id}”: no way leads to it from the first scene.")
    back = [(way.to, scene.id) for scene in path.scenes for way in scene.ways if not way.needs]
    ending_well = _spread(endings, back)
    for scene in path.scenes:
        if scene.id not in ending_well:
            raise BadInput(f"Scene “{scene.id}”: its ways go round without reaching an ending.")


def _spread(first: Iterable[str], links: list[tuple[str, str]]) -> set[str]:
    reached = set(first)
    while further := {to for start, to in links if start in reached} - reached:
        reached |= further
    return reached
