"""The built-in problems that the last commit or the working tree changed."""

import re
import subprocess

from banrye.inputs.formats.dice import Dice
from banrye.problems.catalogue import by_id

MOST_CHANGED = 12  # which keeps CI short


def changed_problems():
    commands = "git diff --name-only HEAD~", "git status --porcelain"
    said = "".join(
        subprocess.run(c.split(), capture_output=True, text=True).stdout for c in commands
    )
    ids = {"-".join(each) for each in re.findall(r"builtin/([a-z]+)/p(\d+)/", said)}
    return Dice("changed", 0).shuffled(sorted(ids & by_id().keys()))[:MOST_CHANGED]
