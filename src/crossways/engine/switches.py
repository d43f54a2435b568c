"""Per-campaign settings, each labelled with where its rule comes from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from crossways.engine.things import State

Origin = Literal["printed", "author", "derived", "house"]


@dataclass(frozen=True)
class Switch:
    """Read with `state[switch]`, or `state.on(switch)` when its values are on and off."""

    name: str
    label: str
    help: str
    origin: Origin
    values: Mapping[str, str] = field(default_factory=lambda: {"off": "Off", "on": "On"})
    default: str | Callable[[State], str] = "off"
    rule: str = ""
    # For a switch that takes more than its listed values: tidies one, or raises BadInput.
    read: Callable[[str], str] | None = None
    # Offered on the form that starts a campaign.
    at_start: bool = False

    def shown(self, value: str) -> str:
        return self.values.get(value, value)
