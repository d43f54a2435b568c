"""`check`, `backup` and `restore`: the care of a save file."""

import click

from crossways.campaign import care
from crossways.cli.campaigns import campaign_option
from crossways.cli.output import json_option, report
from crossways.errors import BadInput

shelf_option = click.option(
    "--shelf", is_flag=True, help="Your own tables and creatures, in place of a campaign."
)


@click.command()
@campaign_option
@click.option("--repair", is_flag=True, help="Rebuild whatever does not match the history.")
@json_option
def check(name: str | None, repair: bool, as_json: bool) -> None:
    """Check a campaign's file for damage. Exits with 1 if there is any."""
    name = care.name_meant(name)
    faults, repaired = care.check(name), []
    if faults and repair:
        care.repair(name)
        faults, repaired = care.check(name), faults
    trouble = care.backup_trouble(name)
    advice = "Try `crossways check --repair`, or else `crossways restore`."
    lines = [
        *(f"Repaired: {fault}" for fault in repaired if fault not in faults),
        *([*faults, advice] if faults else [f"{name} is sound."]),
        *_warning(trouble),
    ]
    data = {"name": name, "ok": not faults, "faults": faults, "repaired": repaired}
    report(as_json, {**data, "backup_trouble": trouble}, lines)
    if faults:
        click.get_current_context().exit(1)


@click.command()
@campaign_option
@click.option("--list", "listing", is_flag=True, help="List the backups instead, newest first.")
@shelf_option
@json_option
def backup(name: str | None, listing: bool, shelf: bool, as_json: bool) -> None:
    """Back up a campaign now. One backup is made for you on each day that you play."""
    subject = _subject(name, shelf)
    if listing:
        found = care.list_shelf_backups() if shelf else care.list_backups(subject)
        trouble = "" if shelf else care.backup_trouble(subject)
        lines = [f"{each.id}  {_line(each)}" for each in found] or [f"No backups of {subject} yet."]
        data = {"backups": list(map(_data, found)), "backup_trouble": trouble}
        report(as_json, data, [*lines, *_warning(trouble)])
    else:
        made = care.back_up_shelf() if shelf else care.back_up(subject)
        report(as_json, {"backup": _data(made)}, [f"Backed up {subject} to {made.path}"])


@click.command()
@click.argument("backup_id", metavar="[BACKUP]", required=False)
@campaign_option
@shelf_option
@json_option
def restore(backup_id: str | None, name: str | None, shelf: bool, as_json: bool) -> None:
    """Go back to a backup, by default the latest. What it replaces is kept as another.

    BACKUP is an id from `crossways backup --list`.
    """
    subject = _subject(name, shelf)
    used = care.restore_shelf(backup_id) if shelf else care.restore(subject, backup_id)
    lines = [
        f"Restored {subject} from the backup of {_line(used)}.",
        f"Anything it replaced is kept: see `crossways backup --list{' --shelf' * shelf}`.",
    ]
    report(as_json, {"restored": _data(used)}, lines)


def _subject(name: str | None, shelf: bool) -> str:
    if shelf and name is not None:
        raise BadInput("Every campaign shares the shelf, so give --shelf or -c, not both.")
    return "the shelf" if shelf else care.name_meant(name)


def _warning(trouble: str) -> list[str]:
    return [f"The latest daily backup failed: {trouble}"] if trouble else []


def _line(backup: care.Backup) -> str:
    reason, kilobytes = backup.reason.replace("-", " "), max(backup.size >> 10, 1)
    return f"{backup.time:%Y-%m-%d %H:%M} ({reason}, {kilobytes:,} KB)"


def _data(backup: care.Backup) -> dict[str, object]:
    return {**vars(backup), "time": backup.time.isoformat("T", "seconds"), "path": str(backup.path)}
