"""The process that runs one method for `measure`, and prints what it cost as JSON."""

import json
import os
import sys
import threading
import time
from collections import defaultdict

from banrye.problems.catalogue import find


def peak_memory_mb() -> float:
    if sys.platform == "win32":
        import psutil

        return float(psutil.Process().memory_info().peak_wset) / 2**20
    elif sys.platform == "linux":  # getrusage would include the parent's peak here
        with open("/proc/self/status", "rb") as status:
            return next(int(line.split()[1]) for line in status if b"VmHWM" in line) / 2**10
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main(problem_id: str, method: str, cap_seconds: str) -> None:
    problem = find(problem_id).code
    case = problem.format.read(sys.stdin.buffer.read()).case
    work: defaultdict[str, int] = defaultdict(int)
    reporting = threading.Lock()

    def count(event: str, times: int = 1, /) -> None:
        work[event] += times

    def report(answer: str | None) -> None:
        with reporting:
            seconds = time.perf_counter() - started
            figures = {"seconds": seconds, "memory_mb": peak_memory_mb(), "work": dict(work)}
            print(json.dumps({"answer": answer, **figures}), flush=True)
            os._exit(0)

    cap = threading.Timer(float(cap_seconds), report, [None])
    cap.daemon = True
    started = time.perf_counter()
    cap.start()
    report(problem.answer(case, method, count))


if __name__ == "__main__":
    main(*sys.argv[1:])
