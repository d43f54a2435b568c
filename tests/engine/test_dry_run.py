import pytest


def rolls(campaign, move=None, **given):
    return campaign.position().rolls(campaign.rules.move(move) if move else None, given)


@pytest.mark.parametrize(
    ("move", "given", "expected"),
    [
        ("character", {}, False),
        ("character", {"ready": "Wizard"}, False),
        ("character", {"method": "rolled"}, True),
        ("gear", {}, False),
        ("gear", {"way": "make"}, False),
        ("gear", {"how": "bought"}, True),
        ("treasure", {}, True),
        ("treasure", {"name": "A crown"}, False),
        ("dawn", {}, False),
        ("downtime", {}, True),
        ("downtime", {"span": "year"}, False),
        ("check", {"modifier": "lots"}, True),
        ("roll", {}, True),
        ("scene", {}, False),
    ],
)
def test_a_form_rolls_only_if_sending_it_would(start, move, given, expected):
    campaign = start("bits")
    campaign.do("character", name="Mara")
    assert rolls(campaign, move, **given) is expected


def test_an_answer_rolls_only_if_sending_it_would(start):
    campaign = start("bits")
    campaign.do("character", name="Mara")
    campaign.do("spell")
    assert rolls(campaign)
    assert not rolls(campaign, spell="1")
