from fractions import Fraction

from crossways.campaign import forecasts
from tests.cli.running import data, journal, out, refusal, run


def test_a_simplest_forecast_is_exact_and_changes_nothing():
    out("new", "Trial", "--game", "simplest")
    out("do", "team")
    out("do", "begin", "goal=Get out")
    before = journal()
    found = data("forecast", "perils=2", "kind=trap")
    assert (found["perils"], found["kind"], len(found["by_first"])) == (2, "trap", 4)
    assert 0 < Fraction(found["completes"]) <= 1
    assert "Getting through 2 more" in run("play", stdin="/forecast perils=2\n").stdout
    assert "no field called 'foes'" in refusal("forecast", "foes=rat")
    assert journal() == before


def test_a_bits_forecast_says_that_it_is_an_estimate(monkeypatch):
    monkeypatch.setattr("crossways.games.bits.fight.forecast.MOST_FIGHTS", 5)
    monkeypatch.setitem(forecasts.foresee.__kwdefaults__, "seconds", 60)
    out("new", "Trial", "--game", "bits")
    out("do", "character", "name=Bran")
    assert "an estimate from 5 simulated fights" in out("forecast", "foes=rat (tier 1)")
    assert list(data("forecast", "foes=rat (tier 1)")["falls"]) == ["Bran"]


def test_bivius_has_no_forecast():
    out("new", "Trial", "--game", "bivius")
    assert "Bivius has no forecast" in refusal("forecast")
