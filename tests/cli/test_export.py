import json
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from crossways.cli import crossways
from crossways.cli.export import _progress


def run(*words):
    return CliRunner().invoke(crossways, ["export", *map(str, words)])


@pytest.fixture(autouse=True)
def campaign(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = start("bivius")
    campaign.do("note", text="Éowyn’s mill burns")
    campaign.do("roll", expression="17d6")
    return campaign


@pytest.mark.parametrize(
    ("name", "format", "mark"),
    [
        ("a.md", "md", b"## The story"),
        ("a.markdown", "md", b"## The story"),
        ("a.lonelog.md", "lonelog", b"```lonelog"),
        ("a.HTM", "html", b"<!doctype html>"),
        ("a.pdf", "pdf", b"%PDF"),
        ("a.json", "json", b'"17d6"'),
    ],
)
def test_the_ending_gives_the_format(name, format, mark):
    result = run("-o", name, "--json")
    content = Path(name).read_bytes()
    assert mark in content
    said = {"file": name, "format": format, "bytes": len(content), "warnings": []}
    assert (json.loads(result.stdout), result.stderr) == (said, "")


def test_a_given_format_beats_the_ending_and_replaces_an_earlier_export():
    run("-o", "a.md")
    assert run("--format", "lonelog", "-o", "a.md").stdout.startswith("Wrote a.md (")
    assert b"```lonelog" in Path("a.md").read_bytes()


def test_a_dash_prints_only_the_export(start):
    start("bivius", name="Other")
    printed = run("--story", "-o", "-", "-c", "Trial").stdout_bytes.decode()
    assert printed.startswith("---\ntitle: Trial\n")
    assert "Éowyn’s mill burns" in printed
    assert "17d6" not in printed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-o", "a.txt"], "Give a format"),
        (["-o", "nowhere/a.md"], "no folder nowhere"),
        (["--format", "md", "-o", "home"], "is a folder"),
        (["--format", "md", "-o", ""], "is a folder"),
        (["--format", "md", "-o", "New.CROSSWAYS"], "named like one"),
        (["--adventure", "1", "-o", "a.md"], "None has begun"),
        (["--story", "-o", "a.json"], "whole campaign"),
        (["--json", "-o", "-"], "standard output"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(words, message):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert [path.name for path in Path().iterdir()] == ["home"]


def test_a_save_is_never_written_over_whatever_it_is_called(campaign):
    save = campaign.save.path.read_bytes()
    Path("copy.md").write_bytes(save)
    for path in (campaign.save.path, Path("copy.md")):
        assert run("--format", "md", "-o", path).exit_code == 2
        assert path.read_bytes() == save


def test_a_failed_write_leaves_the_earlier_file_whole(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    Path("a.md").write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    result = run("-o", "a.md")
    assert (result.exit_code, Path("a.md").read_bytes()) == (1, b"earlier")
    assert "No space left" in result.stderr
    assert sorted(path.name for path in Path().iterdir()) == ["a.md", "home"]


def test_warnings_go_to_standard_error_and_the_book_is_still_written(campaign):
    campaign.do("note", text="\U0005abcd")
    result = run("-o", "a.pdf")
    assert (result.exit_code, Path("a.pdf").exists()) == (0, True)
    assert result.stderr.startswith("Warning: No font")


def test_a_terminal_sees_progress_on_one_line_that_is_then_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with _progress() as progress:
        progress("Writing", 0.4)
    assert [part.strip() for part in capsys.readouterr().err.split("\r")] == [
        "",
        "Writing... 40%",
        "",
        "",
    ]
