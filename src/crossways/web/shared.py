"""What the shelf's pages share. They belong to no campaign, but can be reached from any."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from flask import Blueprint, g, request, url_for

from crossways.web.requests import campaign

T = TypeVar("T")


class SharedBlueprint(Blueprint):
    """Each route answers both alone and under a campaign, and `url_for` stays in the one open."""

    def __init__(self, name: str) -> None:
        super().__init__(name, __name__)
        self.url_value_preprocessor(_take_name)
        self.url_defaults(_give_name)
        self.before_request(_open_campaign)
        self.context_processor(_where_play_stands)

    def add_url_rule(self, rule: str, *args: Any, **options: Any) -> None:
        for prefix in ("", "/c/<campaign:campaign>"):
            super().add_url_rule(prefix + rule, *args, **options)


def _take_name(endpoint: str | None, values: dict[str, str] | None) -> None:
    if values and "campaign" in values:
        g.name = values.pop("campaign")


def _give_name(endpoint: str, values: dict[str, Any]) -> None:
    if "campaign" in g:
        values.setdefault("campaign", g.campaign.name)


def _open_campaign() -> None:
    if "name" in g:
        campaign()


def _where_play_stands() -> dict[str, Any]:
    return {"position": g.campaign.position()} if "campaign" in g else {}


@dataclass(frozen=True)
class Paged(Generic[T]):
    """The part of a long list that the request's `page` asks for, or the nearest there is."""

    whole: Sequence[T]
    size: int = 100

    @property
    def last(self) -> int:
        return max(1, -(-len(self.whole) // self.size))

    @property
    def number(self) -> int:
        return min(max(request.args.get("page", 1, type=int), 1), self.last)

    @property
    def items(self) -> Sequence[T]:
        return self.whole[(self.number - 1) * self.size :][: self.size]

    @property
    def query(self) -> dict[str, str]:
        """What must be asked again with another page."""
        return {name: request.args[name] for name in ("name", "q") if name in request.args}

    def url(self, number: int) -> str:
        values: dict[str, Any] = {**(request.view_args or {}), **self.query, "page": number}
        return url_for(str(request.endpoint), **values)
