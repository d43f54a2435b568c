"""The library's face, and the only writer of saves."""

from crossways.campaign.campaign import Campaign, Result

__all__ = ["Campaign", "Result"]
