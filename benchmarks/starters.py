"""How our starter adventures come out. From the project root: python -m benchmarks.starters"""

from statistics import mean

from crossways.shelf.starters import our_starters
from tests.following import runs

RUNS = 400

for starter in our_starters():
    played = runs(starter, RUNS)
    successes = sum(ending.title == "Success" for ending, _, _ in played)
    unseen = {scene.id for scene in starter.path.scenes}.difference(*(run[1] for run in played))
    unseen |= {e.id for e in starter.path.endings if all(e.text != run[0].text for run in played)}
    print(
        f"{starter.title}: {successes / RUNS:.0%} success, "
        f"{mean(len(scenes) for _, scenes, _ in played):.1f} scenes, "
        f"{mean(steps for _, _, steps in played):.0f} steps, never seen: {unseen or 'nothing'}"
    )
