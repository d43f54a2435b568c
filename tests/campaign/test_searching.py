import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossways.campaign import searching


def marked(text, words):
    return "".join(f"<{part}>" if hit else part for part, hit in searching.snippet(text, words))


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
    assert len(cut) < searching.SNIPPET + 5


@given(st.text("aé ßø东\u0301-'\n", max_size=400), st.text("aé ßø东-'", max_size=4))
def test_a_snippet_is_always_a_stretch_of_the_entry(text, words):
    shown = "".join(part for part, _ in searching.snippet(text, words)).strip("…")
    assert shown in unicodedata.normalize("NFC", " ".join(text.split()))


def test_search_finds_entries_and_pages_and_follows_undo(start):
    campaign = start("bivius")
    campaign.do("remember", name="Tomas", notes="Keeps the mill")
    campaign.do("note", text="The mill burns")
    found = searching.search(campaign, "mill")
    assert found.entries[0].snippet == [("The ", False), ("mill", True), (" burns", False)]
    assert [page.name for page in found.pages] == ["Tomas"]
    campaign.undo()
    assert searching.search(campaign, "burns") == ([], [])


def test_an_emoji_is_found_like_a_word(start):
    campaign = start("bivius")
    for text in ("A 🐉wakes", "A 🐍 sleeps"):
        campaign.do("note", text=text)
    (hit,) = searching.search(campaign, "🐉").entries
    assert hit.snippet == [("A ", False), ("🐉", True), ("wakes", False)]
    assert [logged.text for logged in campaign.search("wakes")] == ["A 🐉wakes"]
