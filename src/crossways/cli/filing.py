"""`import`, `rename`, `duplicate` and `bin`: campaigns coming and going."""

import sys
from pathlib import Path

import click

from crossways.cli.campaigns import TEXT, campaign_option
from crossways.cli.care import chosen
from crossways.cli.output import json_option, report
from crossways.errors import BadInput

new_name_argument = click.argument("new_name", type=TEXT, nargs=-1, required=True)


@click.command("import")
@click.argument("file", type=click.Path(allow_dash=True, path_type=Path))
@click.option("--name", type=TEXT, help="Its name. By default, the one that it had.")
@json_option
def import_(file: Path, name: str | None, as_json: bool) -> None:
    """Make a new campaign from a JSON export or a save file. None is ever overwritten."""
    from crossways.campaign import care
    from crossways.store.folder import SUFFIX, name_of

    piped = str(file) == "-"
    fallback = "Imported" if piped else name_of(file.with_suffix(SUFFIX) if file.name else file)
    try:
        name = care.import_campaign(_read(file), name, fallback)
    except BadInput as error:
        if error.field == "name" and name is None:
            raise BadInput(f"{error} Give it with --name.") from error
        raise
    report(as_json, {"name": name}, [f"Imported {name}."])


@click.command()
@new_name_argument
@campaign_option
@json_option
def rename(new_name: tuple[str, ...], name: str | None, as_json: bool) -> None:
    """Give a campaign another name. Its backups follow it."""
    from crossways.campaign import care

    name = chosen(name)
    renamed = care.rename(name, " ".join(new_name))
    report(as_json, {"name": renamed}, [f"{name} is now called {renamed}."])


@click.command()
@new_name_argument
@campaign_option
@click.option(
    "--for-sharing", is_flag=True, help="Leave out other branches, and hidden or replaced text."
)
@json_option
def duplicate(
    new_name: tuple[str, ...], name: str | None, for_sharing: bool, as_json: bool
) -> None:
    """Copy a campaign under a new name."""
    from crossways.campaign import care
    from crossways.store.folder import find

    name = chosen(name)
    copy = care.duplicate(name, " ".join(new_name), for_sharing=for_sharing)
    path = find(copy)
    report(as_json, {"name": copy, "path": str(path)}, [f"Copied {name} as {copy}: {path}"])


@click.group("bin")
def bin_() -> None:
    """Put campaigns away, and bring them back. The bin is never emptied for you."""


@bin_.command()
@click.argument("name", type=TEXT, nargs=-1, required=True)
@json_option
def put(name: tuple[str, ...], as_json: bool) -> None:
    """Move a campaign to the bin, with its backups."""
    from crossways.campaign import care

    binned = care.move_to_bin(" ".join(name))
    lines = [f"{binned.name} is in the bin. `crossways bin restore {binned.id}` brings it back."]
    report(as_json, {"id": binned.id, "name": binned.name}, lines)


@bin_.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List what is in the bin, newest first."""
    from crossways.campaign import care

    found = care.list_bin()
    data = [
        {"id": each.id, "name": each.name, "binned": each.binned.isoformat("T", "seconds")}
        for each in found
    ]
    lines = [f"{each.id}  {each.name}, binned {each.binned:%Y-%m-%d %H:%M}" for each in found]
    report(as_json, {"campaigns": data}, lines or ["The bin is empty."])


@bin_.command()
@click.argument("wanted", metavar="NAME_OR_ID", type=TEXT, nargs=-1, required=True)
@json_option
def restore(wanted: tuple[str, ...], as_json: bool) -> None:
    """Bring a campaign back from the bin."""
    from crossways.campaign import care

    name = care.restore_from_bin(" ".join(wanted))
    report(as_json, {"name": name}, [f"{name} is back."])


def _read(file: Path) -> bytes:
    from crossways.store.loading import check_size

    if str(file) == "-":
        return sys.stdin.buffer.read()
    try:
        check_size(file.stat().st_size)
        return file.read_bytes()
    except OSError as error:
        raise BadInput(f"Could not read {file}: {error.strerror}. Check its name.") from error
