"""Play tabletop roleplaying games alone. What `__all__` names is public; the rest is internal."""

from crossways.errors import BadInput, CrosswaysError, Stale, StorageError

__all__ = ["BadInput", "CrosswaysError", "Stale", "StorageError"]
