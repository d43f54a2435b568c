"""Writers in processes of their own. `python -m tests.writers CAMPAIGN TAG COUNT` is one."""

import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from crossways import Campaign
from crossways.campaign import care
from tests.saves import texts


def keep_writing(name, tag, count):
    """Prints each note's label once it is saved. Long notes keep the file mid-write for longer."""
    with Campaign.open(name) as campaign:
        for number in range(count):
            campaign.do("note", text=f"{tag}-{number} {'words ' * (number % 3 * 1500)}")
            print(f"{tag}-{number}", flush=True)


def start_writer(name, tag, count):
    command = [sys.executable, "-m", "tests.writers", name, tag, str(count)]
    return subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE)


def confirmed(output):
    return output.decode().replace("\r", "").split("\n")[:-1]


def labels(name):
    return Counter(text.split()[0] for text in texts(name))


def kill_writers(name, kills, seed):
    """Returns how many notes were confirmed, and how many kills left a write half done."""
    chance, promised, torn = random.Random(seed), [], 0
    with Campaign.create(name, "bivius") as campaign:
        journal = Path(f"{campaign.save.path}-journal")
    for kill in range(kills):
        with start_writer(name, f"w{kill}", 10**6) as writer:
            first = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            writer.kill()
            assert first, "the writer could not write"
            promised += confirmed(first + writer.stdout.read())
        torn += journal.exists()
        saved = labels(name)
        assert all(label in saved for label in promised), "a confirmed note was lost"
        assert set(saved.values()) == {1}, "a note was doubled"
        assert care.check(name) == []
    return len(promised), torn


if __name__ == "__main__":
    keep_writing(sys.argv[1], sys.argv[2], int(sys.argv[3]))
