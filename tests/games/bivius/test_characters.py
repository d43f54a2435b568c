import pytest

from crossways import BadInput
from tests.playing import png, said, sheet


def test_a_correction_logs_each_value_before_and_after(campaign):
    result = campaign.do("correct", name="Mara Venn", low="", brownies=2)
    assert said(result) == (
        "Mara Venn: Name Mara → Mara Venn; Low Persuasion → none; Brownies 0 → 2 (corrected)"
    )
    assert sheet(campaign, "Mara Venn").high == ("Sword", "Riding")


def test_a_stat_with_a_comma_survives_a_correction(campaign):
    campaign.do("correct", high=["Sword, long"])
    campaign.do("correct", brownies=1)
    assert sheet(campaign, "Mara").high == ("Sword, long",)


def test_a_stat_cannot_be_both_high_and_low(campaign):
    with pytest.raises(BadInput, match="both High and Low"):
        campaign.do("character", name="Tam", high="Wit", low="wit")


def test_two_sheets_cannot_share_a_name(campaign):
    with pytest.raises(BadInput, match="already a sheet for Mara"):
        campaign.do("character", name="MARA")


def test_a_character_is_copied_from_another_campaign_with_their_portrait(campaign, start):
    campaign.do("portrait", image=png())
    other = start("bivius", "Sequel")
    other.do("copy", campaign="Trial", name="mara")
    copied = sheet(other, "Mara")
    assert copied.high == ("Sword", "Riding")
    assert other.save.pictures.get(copied.portrait).content == png()
