"""The daily backup, which follows the day's first write to a campaign."""

import os
import time
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from crossways.errors import CrosswaysError
from crossways.store.backups import back_up, backups_of

RETRY_SECONDS = 60 * 60
# Further off than any midnight, so the clock must have been wrong.
_TOO_FAR_SECONDS = 26 * 60 * 60


def back_up_if_due(save: Path) -> None:
    """Costs one `stat` when none is due. Never raises: the move it follows is already saved."""
    marker = _marker(save)
    with suppress(OSError):
        if 0 < marker.stat().st_mtime - time.time() < _TOO_FAR_SECONDS:
            return
    with suppress(OSError):
        # Put off before trying, so that a backup which fails or is killed does not hold up
        # every move. If even this cannot be written, nor could a backup.
        _put_off(marker, time.time() + RETRY_SECONDS)
        try:
            _back_up(save)
        except CrosswaysError as error:
            _put_off(marker, time.time() + RETRY_SECONDS, str(error))
        else:
            midnight = datetime.combine(date.today() + timedelta(days=1), datetime.min.time())
            _put_off(marker, midnight.timestamp())


def trouble(save: Path) -> str:
    """Why the latest daily backup failed, if it did."""
    marker = _marker(save)
    with suppress(OSError):
        if why := marker.read_text("utf-8", "replace"):
            return why
    # Where nothing can be written, the reason could not be noted either.
    nearest = next(folder for folder in marker.parents if os.path.lexists(folder))
    writable = nearest.is_dir() and os.access(nearest, os.W_OK)
    return "" if writable else f"Could not write in {nearest}."


def _back_up(save: Path) -> None:
    from crossways.campaign.shelf_backups import back_up_shelf_if_changed

    try:
        back_up(save, "daily")
    finally:
        back_up_shelf_if_changed("daily")


def _marker(save: Path) -> Path:
    """Its modification time is when the next backup is due."""
    return backups_of(save).folder / "next-due"


def _put_off(marker: Path, until: float, why: str = "") -> None:
    marker.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        marker.write_text(why, "utf-8", "replace")
    finally:
        os.utime(marker, (until, until))
