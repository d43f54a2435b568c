from contextlib import ExitStack

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CROSSWAYS_HOME", str(folder))
    return folder


@pytest.fixture
def start():
    """Starts a campaign: `start("bivius", third_round="draw")`."""
    from crossways import Campaign

    with ExitStack() as stack:

        def start(game, name="Trial", **switches):
            chosen = {name.replace("_", "-"): value for name, value in switches.items()}
            return stack.enter_context(Campaign.create(name, game, chosen))

        yield start
