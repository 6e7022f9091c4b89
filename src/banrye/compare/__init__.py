"""Every method on one input, each in its own process so that memory and a time cap are its own."""

import json
import subprocess
import sys
from typing import NamedTuple

from banrye.errors import MachineError
from banrye.text import Text

_FAILED = Text("'{method}' 풀이가 도중에 죽었습니다: {why}", "the method '{method}' died: {why}")


class Measurement(NamedTuple):
    """`answer` is None when the cap came first; the other figures are then those at the cap."""

    name: str
    answer: str | None
    seconds: float
    memory_mb: float
    work: dict[str, int]


def measure(problem_id: str, method: str, clean_input: str, cap_seconds: float) -> Measurement:
    # -P: a learner's own `queue.py` in the current folder must not shadow a module of ours.
    command = [sys.executable, "-P", "-m", "banrye.compare.worker", problem_id, method]
    done = subprocess.run(
        [*command, str(cap_seconds)], input=clean_input.encode(), capture_output=True, check=False
    )
    if done.returncode != 0:
        why = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise MachineError(_FAILED.fill(method=method, why=why or done.returncode))
    return Measurement(method, **json.loads(done.stdout))
