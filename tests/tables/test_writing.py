from hypothesis import given, settings
from hypothesis import strategies as st

from crossways.reading import read_text
from crossways.tables import Row, Table, write_table
from crossways.tables.readers import tidy_name
from tests.tables.fixtures import only

PIECES = [*"ab1 |\\*_`#<>&;()[]^:-—é东", "<b>", "&amp;", "[[X]]", "2d6", "dice:", "<!--", "-->"]
WORDS = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=12)
    .map(lambda pieces: " ".join(read_text("".join(pieces)).text.split()))
    .filter(bool)
)
ROWS = st.builds(
    lambda low, more, text: Row(low, low + more, text),
    st.integers(-3, 12),
    st.integers(0, 5),
    WORDS,
)


def test_a_table_is_written_as_plain_markdown():
    table = Table("Trees", "d4", (Row(1, 3, "Ash (tall)"), Row(4, 4, "Elm | yew")))
    assert write_table(table) == (
        "## Trees\n\n| d4 | Result |\n|---|---|\n| 1-3 | Ash (tall) |\n| 4 | Elm \\| yew |\n"
    )


@settings(max_examples=200)
@given(
    name=WORDS.map(tidy_name),
    dice=st.sampled_from(["d20", "2d6+1", "d66", "1d20-4", "d67r67", "(d6+d8)*1", "4d6kh3"]),
    first=WORDS,
    rows=st.lists(ROWS, max_size=6),
    anchor=st.sampled_from(["", "#^main", "Wild places#^a-b"]),
)
def test_what_is_written_reads_back_as_the_same_table(name, dice, first, rows, anchor):
    table = Table(name, dice, (Row(11, 11, first), *rows), anchor)
    assert only(write_table(table)) == table
