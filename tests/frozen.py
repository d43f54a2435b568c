"""The fixtures that `scripts/freeze-fixtures` writes for each format."""

import json
from itertools import count
from pathlib import Path

from crossways import Campaign
from crossways.store.dump import dump
from tests.saves import as_read, played

FIXTURES = Path(__file__).parent / "fixtures"


def freeze(game):
    """A save, its export and how both should read, by file name."""
    names = (played(game, seed, f"{game} {seed}", steps=60) for seed in count())
    name = next(name for name in names if as_read(name)["sheets"])
    with Campaign.open(name) as campaign:
        export = dump(campaign.save)
    return {
        f"{game}.crossways": campaign.save.path.read_bytes(),
        f"{game}.json": export,
        f"{game}.expected.json": json.dumps(as_read(name), indent=1).encode() + b"\n",
    }
