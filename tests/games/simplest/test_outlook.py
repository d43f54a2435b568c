from crossways.games.simplest.outlook import outlook


def rows(campaign, **given):
    return {
        each.who.name: (str(each.death), str(each.injury), str(each.safe), each.bonus.words)
        for each in outlook(campaign.position().state, given)
    }


def test_each_adventurer_has_their_own_odds_with_everything_counted(band):
    campaign = band("Mara: Fighter", "Wren: Magic", "Tam", die="d12")
    campaign.do("item", who="Tam", name="Oil", once=True)
    campaign.do("correct", who="Wren", injured=True)
    campaign.do("adventurer", name="Oake")
    campaign.do("correct", who="Oake", away=True)
    assert rows(campaign, magic="2", items="Oil") == {
        "Mara": ("1/12", "1/4", "2/3", "Fighter +1, Oil +1, magic +2"),
        "Wren": ("5/12", "0", "7/12", "Oil +1, magic +2"),
        "Tam": ("1/6", "1/4", "7/12", "Oil +1, magic +2"),
    }


def test_values_at_fault_count_as_their_defaults(band):
    campaign = band("Mara: Fighter")
    assert rows(campaign, kind="?", who="?", magic="9", items="?") == rows(campaign)


def test_it_says_what_would_catch_each_of_them(band):
    campaign = band("Mara", "Wren: Healing", "Tam", hero="Mara")
    campaign.do("correct", who="Tam", fate=1)
    assert [each.nets for each in outlook(campaign.position().state, {})] == [
        ["Wren’s healing", "a companion’s life"],
        [],
        ["Wren’s healing", "a fate point"],
    ]
