"""Putting characters from other games into a campaign."""

from collections.abc import Sequence

from crossways.campaign.campaign import Campaign
from crossways.errors import BadInput
from crossways.games.bits import convert as bits
from crossways.games.bits import convert_fields as bits_fields
from crossways.games.bivius import convert as bivius
from crossways.statblocks import StatBlock


def add_characters(
    campaign: Campaign, blocks: Sequence[StatBlock], dice: str | None = None
) -> None:
    """Make a sheet for each, by the game's own `character` move: all of them, or none."""
    if campaign.game not in ("bits", "bivius"):
        raise BadInput(
            f"{campaign.rules.title} has no conversion from other games. "
            "Choose a BITS or Bivius campaign."
        )
    if not blocks:
        raise BadInput("This holds no characters or creatures, so nothing was added.")
    if blocks[1:] and (dice or "app").casefold() != "app":
        raise BadInput("Real dice are for one character. Add them singly, or use --dice app.")
    with campaign.writing():
        for block in blocks:
            try:
                _add(campaign, block, dice)
            except BadInput as error:
                raise BadInput(f"Nobody was added, because of {block.name}. {error}") from None


def _add(campaign: Campaign, block: StatBlock, dice: str | None) -> None:
    if campaign.game == "bits":
        fields = bits_fields.character_fields(bits.from_statblock(block))
    else:
        fields = bivius.character_fields(bivius.from_statblock(block), npc=block.is_monster)
    if campaign.submit("character", fields, dice).waiting:
        raise BadInput("Their HP needs a roll. Give the faces with --dice, or use --dice app.")
