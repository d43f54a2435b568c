"""What the tests of BITS read from a campaign."""

from tests.playing import sheet


def mara(campaign):
    return sheet(campaign, "Mara")


def tiers(campaign, name="Mara"):
    return {gear.name: gear.tier for gear in sheet(campaign, name).gear}


def hint(campaign, move, field, **given):
    form = campaign.position().form(campaign.rules.move(move), given)
    return next(form.hint(slot) for slot in form.slots if slot.name == field)
