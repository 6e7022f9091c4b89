"""`--watch` over 200 saves: its memory, its processes, and its verdicts beside a single run's."""

import json
import signal
import subprocess
from itertools import cycle, islice

import psutil

from benchmarks.timing import BANRYE, ENVIRONMENT, header, own_home, row, run, textbook

SAVES = 200
# An edit to each textbook program of 1158 that gives a wrong answer.
SLIPS = {"main.py": ('"<"', '"("'), "Main.java": ('"<"', '"("'), "main.cpp": ("'<'", "'('")}
OPTIONS = ["--problem=1158", "--json", "--search=0.1"]


def versions():
    for name, slip in SLIPS.items():
        right = (textbook("boj-1158") / name).read_text()
        yield from ((name, text) for text in (right, right.replace(*slip), right + "\n)"))


with own_home() as scratch:
    (folder := scratch / "study").mkdir()
    alone = {}
    for name, text in versions():
        (folder / name).write_text(text)
        alone[text] = json.loads(run([BANRYE, "judge", folder / name, *OPTIONS])[1])["verdict"]
    assert sorted(alone.values()) == ["AC"] * 3 + ["CE"] * 3 + ["WA"] * 3, alone.values()
    command = [BANRYE, "judge", folder, "--watch", *OPTIONS]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=-1, stderr=subprocess.DEVNULL) as watch:
        for _ in SLIPS:
            watch.stdout.readline()
        header("Saves", "The judge", "With its compilers", "Processes", "Other verdicts")
        root, differing = psutil.Process(watch.pid), 0
        for number, (name, text) in enumerate(islice(cycle(versions()), SAVES), 1):
            comment = "#" if name.endswith(".py") else "//"
            (folder / name).write_text(f"{text}\n{comment} {number}\n")
            differing += json.loads(watch.stdout.readline())["verdict"] != alone[text]
            if number % 45 == 20:
                sizes = [each.memory_info().rss >> 20 for each in [root, *root.children(True)]]
                row(number, f"{sizes[0]} MB", f"{sum(sizes)} MB", len(sizes), differing)
        watch.send_signal(signal.SIGINT)
