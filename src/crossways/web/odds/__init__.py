"""The odds page's topics. Each lays out numbers that the dice or a game have worked out."""

from crossways.web.odds import bits, bivius, dice, simplest

TOPICS = {
    "dice": dice.DICE,
    "bivius": bivius.TESTS,
    "peril": simplest.PERILS,
    "survival": simplest.SURVIVAL,
    "bits": bits.ROLLS,
    "doom": bits.DOOM,
}
