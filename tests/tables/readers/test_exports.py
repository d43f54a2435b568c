import json

import pytest

from tests.tables.fixtures import shown, warnings


def foundry(*results, **more):
    return json.dumps({"name": "X", "formula": "1d2", "results": results, **more})


def oracle(name, *rows, **more):
    return {"_id": f"sea/{name.lower()}", "name": name, "dice": "1d1", "rows": rows, **more}


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"name": "Net", "description": "<p>Torn &amp; wet</p>"}, "Net: Torn & wet"),
        ({"name": "", "description": "Torn<script>run()</script>"}, "Torn"),
        ({"text": "[[/r 2d6]] @UUID[Actor.a1]{eels}"}, "2d6 eels"),
        ({"text": "[[/roll d6]]{some}"}, "`dice: d6`"),
        ({"text": "See @UUID[RollTable.b2]{Fish}"}, "See [[Fish]]"),
        ({"text": "Fish", "documentCollection": "RollTable"}, "[[Fish]]"),
        ({"text": "A *very* &lt;b&gt; eel"}, "A *very* <b> eel"),
    ],
)
def test_a_foundry_result_becomes_text(result, text):
    assert shown(foundry({"range": [1, 2], **result})) == [f"X (1d2): 1-2={text}"]


def test_foundry_weights_count_only_where_there_is_no_range():
    ranged = foundry({"range": [1, 1], "weight": 9, "text": "A"}, {"range": [2, 2], "text": "B"})
    weighted = foundry({"weight": "3", "text": "A"}, {"text": "B"}, formula="")
    assert shown(ranged) + shown(weighted) == ["X (1d2): 1=A / 2=B", "X (d4): 1-3=A / 4=B"]


def test_a_formula_that_cannot_be_rolled_gives_way_to_the_rows():
    text = foundry({"range": [1, 4], "text": "A"}, formula="1d4+@level")
    assert shown(text) == ["X (d4): 1-4=A"]
    assert "cannot be rolled" in warnings(text)


def test_a_datasworn_row_with_no_roll_is_skipped_by_name():
    nulls = [{"min": None, "max": 1, "text": "B"}, {"roll": None, "text": "C"}]
    text = json.dumps(oracle("X", {"min": 1, "max": 1, "text": "A"}, *nulls))
    assert shown(text) == ["X (1d1): 1=A"]
    assert "Row 2 of “X”" in warnings(text)
    assert "Row 3 of “X”" in warnings(text)


@pytest.mark.parametrize(
    ("more", "text"),
    [
        ({"oracle_rolls": [{"number_of_rolls": 2.0}]}, "A (`dice: 2[[roll again]]|unique`)"),
        ({"oracle_rolls": [{"oracle": "sea/fish", "auto": True}]}, "A ([[Fish]])"),
        ({"oracle_rolls": [{"oracle": "sea/fish", "auto": False}]}, "A (see Fish)"),
        ({"template": {"text": "Isle of {{text>sea/fish}}"}}, "Isle of [[Fish]]"),
        ({"text2": "__Big__ [eels](id:sea/eels)"}, "A; Big eels"),
    ],
)
def test_datasworn_rows_ask_for_more_rolls(more, text):
    row = {"min": 1, "max": 1, "text": "A"}
    tables = [oracle("X", row | more), oracle("Fish", row)]
    assert shown(json.dumps(tables))[0] == f"X (1d1): 1={text}"


def test_oracles_of_one_name_are_told_apart_by_their_collections():
    feature = oracle("Feature", {"min": 1, "max": 1, "text": "A"})
    places = {name: {"name": name, "contents": {"feature": feature}} for name in ("Reef", "Cave")}
    assert shown(json.dumps({"oracles": {"all": {"collections": places}}})) == [
        "Reef: Feature (1d1): 1=A",
        "Cave: Feature (1d1): 1=A",
    ]
