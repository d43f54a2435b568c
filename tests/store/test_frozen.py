import json
import shutil

import pytest

from crossways import Campaign
from crossways.campaign import care
from tests.frozen import FIXTURES, freeze
from tests.saves import as_read, texts


def assert_opens(save, home):
    expected = json.loads(save.with_suffix(".expected.json").read_bytes())
    home.mkdir(exist_ok=True)
    shutil.copy(save, home / "Dropped.crossways")
    care.import_campaign(save.read_bytes(), "From the save")
    care.import_campaign(save.with_suffix(".json").read_bytes(), "From the export")
    for name in ("Dropped", "From the save", "From the export"):
        assert as_read(name) == expected
        assert care.check(name) == []
        with Campaign.open(name) as campaign:
            campaign.answer(dice="even")
        assert texts(name)[-1].startswith("Is anyone home? Yes")


@pytest.mark.parametrize(
    "save",
    sorted(FIXTURES.glob("format-*/*.crossways")),
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_every_frozen_save_and_export_still_opens_and_plays_on(save, home):
    assert_opens(save, home)


def test_what_would_be_frozen_today_opens(tmp_path, home):
    for name, content in freeze("bivius").items():
        (tmp_path / name).write_bytes(content)
    assert_opens(tmp_path / "bivius.crossways", home)
