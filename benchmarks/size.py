"""What the whole catalogue costs a command, beside a copy of banrye with only the problems with priority."""

import shutil
import sys
from pathlib import Path

import banrye
from banrye.problems.catalogue import entries
from benchmarks.timing import header, medians, own_home, row, run, textbook


def copy_without(folder, left_out):
    """Returns the command that runs it."""
    folders = {entry.folder for entry in left_out}

    def ignore(parent, names):
        return [name for name in names if str(Path(parent, name)) in folders]

    shutil.copytree(Path(banrye.__file__).parent, folder / "banrye", ignore=ignore)
    variables = [f"PYTHONPATH={folder}", f"BANRYE_HOME={folder / 'home'}"]
    return ["env", *variables, sys.executable, "-P", "-m", "banrye"]


with own_home() as scratch:
    few = copy_without(scratch / "few", [entry for entry in entries() if not entry.is_first])
    whole = copy_without(scratch / "whole", [])
    (given := scratch / "input").write_text("7 3\n")
    titled = shutil.copy(textbook("boj-1158") / "main.py", scratch / "요세푸스 문제.py")
    commands = {
        "`solve 1158`": ["solve", "1158"],
        "`list`": ["list"],
        "`list --json`": ["list", "--json"],
        "`judge --search 0`, on a file named by its title": ["judge", titled, "--search=0"],
    }
    header("Command", "24 problems", f"{len(entries())} problems", "Ratio")
    for name, arguments in commands.items():
        pair = [[*few, *arguments], [*whole, *arguments]]
        assert all(run(command, given)[1] for command in pair)  # and the caches are filled
        (small, large), _ = medians(pair, given)
        row(name, f"{small:.3f} s", f"{large:.3f} s", f"{large / small:.2f}×")
