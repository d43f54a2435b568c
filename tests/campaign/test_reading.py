import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossways.campaign import reading


def marked(text, words):
    return "".join(f"<{part}>" if hit else part for part, hit in reading.snippet(text, words))


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("We met Éowyn.", "eowyn", "We met <Éowyn>."),
        ("Die Straße brennt", "STRASSE", "Die <Straße> brennt"),
        ("Kira’s half-elf", "Kira's half-elf", "<Kira’s> <half-elf>"),
        ("我们去东京了", "东京", "我们去<东京>了"),
        ("a millstone by the windmill", "mill", "a <millstone> by the windmill"),
        ("at the gate", "at", "<at> the gate"),
        ("two\n\nlines", "(*)", "two lines"),
    ],
)
def test_a_snippet_flags_what_the_search_matched(text, words, expected):
    assert marked(text, words) == expected


def test_a_long_entry_is_cut_between_words_round_the_match():
    cut = marked("before " * 100 + "the bell " + "after " * 100, "bell")
    assert cut.startswith("…before ")
    assert "the <bell> after" in cut
    assert cut.endswith(" after…")
    assert len(cut) < reading.SNIPPET + 5


@given(st.text("aé ßø东\u0301-'\n", max_size=400), st.text("aé ßø东-'", max_size=4))
def test_a_snippet_is_always_a_stretch_of_the_entry(text, words):
    shown = "".join(part for part, _ in reading.snippet(text, words)).strip("…")
    assert shown in unicodedata.normalize("NFC", " ".join(text.split()))


def test_search_finds_entries_and_pages_and_follows_undo(start):
    campaign = start("bivius")
    campaign.do("remember", name="Tomas", notes="Keeps the mill")
    campaign.do("note", text="The mill burns")
    found = reading.search(campaign, "mill")
    assert found.entries[0].snippet == [("The ", False), ("mill", True), (" burns", False)]
    assert [page.name for page in found.pages] == ["Tomas"]
    campaign.undo()
    assert reading.search(campaign, "burns") == ([], [])


def test_the_notebook_is_ordered_by_sort_then_openness_then_name(start):
    campaign = start("bivius")
    for sort, name in [("thread", "Ash"), ("thread", "Bell"), ("person", "Zoe"), ("person", "Éa")]:
        campaign.do("remember", sort=sort, name=name)
    campaign.do("revise", name="Ash", closed=True)
    assert [page.name for page in reading.notebook(campaign)] == ["Éa", "Zoe", "Bell", "Ash"]
    assert [page.name for page in reading.open_threads(campaign, 5)] == ["Bell"]


def test_roads_elsewhere_leave_out_this_campaign_and_unreadable_saves(start, home):
    here, there = start("bivius"), start("bivius", "Other")
    here.do("fork", a="a gate", b="a guard", dice="even")
    for road in ("a ford", "a bridge"):
        there.do("fork", a="a wall", b=road, dice="even")
    (home / "Torn.crossways").write_bytes(b"not a save" * 100)
    assert [road.text for road in reading.roads(here, 9)] == ["a guard"]
    elsewhere = [(name, road.text) for name, road in reading.roads_elsewhere(here, 9)]
    assert elsewhere == [("Other", "a bridge"), ("Other", "a ford")]
    assert len(reading.roads_elsewhere(here, 1)) == 1
