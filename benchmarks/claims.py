"""Two claims of the study notes, measured as `banrye compare` measures."""

from banrye.debug.compare import measure
from banrye.problems.catalogue import find
from benchmarks.timing import header, row


def board(shape):
    code = find("5656").code
    return code.format.write(code.generate(0, largest=True, shape=shape)[:1])


def ladder(rungs):
    return f"10 {len(rungs)} 16\n" + "".join(f"{a} {b}\n" for a, b in rungs)


TRIALS = [
    ("swea-5656", ("bfs", "dfs"), "full board, powers 1 and 2", board("full-short-chains")),
    ("swea-5656", ("bfs", "dfs"), "full board, rare bombs", board("full-rare-bombs")),
]
for name, gaps in (("on the left", (1, 2, 3, 4)), ("on the right", (9, 8, 7, 6))):
    text = ladder(list(enumerate(gaps, 1)))
    TRIALS.append(("boj-15684", ("dfs-forward", "dfs-reverse"), f"four rungs {name}", text))

header("Input", "Method", "Time", "Peak", "Work")
for problem, methods, name, text in TRIALS:
    for method in methods:
        result = measure(problem, method, text, 120)
        work = ", ".join(f"{times:,} {event}" for event, times in result.work.items())
        row(name, method, f"{result.seconds:.2f} s", f"{result.memory_mb:.1f} MB", work)
