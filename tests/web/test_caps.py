"""No input and no problem can take the machine's memory, or leave the server without an answer."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from banrye.problems.catalogue import entries
from banrye.web.jobs import QUESTION_CAPS, Jobs
from banrye.web.workers import Caps
from tests.judge.programs import python
from tests.support import eventually, written

pytestmark = pytest.mark.slow

CAP_MB, CAP_SECONDS = 300, 20
OWN = 'input = """\nN: 1..10^18\nA: 1..30,000 values 0..9\n"""\nexamples = ["1\\n1"]\nrules = ["{rule}"]\n'
# Each of these rules looks at every pair of items.
HOARDS = "len(((a + b for b in A) for a in A)) > 0"
CRAWLS = "all(all(a + b >= 0 for b in A) for a in A)"
LONG = "1\n" + "1 " * 30_000


def own_problem(home, rule):
    written(home, "data/problems/a/problem.toml", OWN.format(rule=rule))
    written(home, "data/problems/a/solution.py", "def solve(N, A):\n    print(0)\n    return N\n")
    return "mine-a"


def still_answers(server):
    return server.ask("play", problem="boj-1158", input="3 1")["answer"] == "<1, 2, 3>\n"


def test_every_playground_opens_and_every_board_takes_clicks(server):
    def ask(name, **fields):
        started, answer = time.monotonic(), server.ask(name, **fields)
        assert "error" not in answer and time.monotonic() - started < CAP_SECONDS, fields
        return answer

    edited = set()
    with server.kept_under(CAP_MB):
        for entry in entries():
            example = ask("problem", problem=entry.id)["en"]["examples"][0]["input"]
            played = ask("play", problem=entry.id, input=example)
            if not played["board"]:
                continue
            cells = played["board"]["cells"]
            bottom, right = len(cells) - 1, len(cells[0]) - 1
            for row, column in [(0, 0), (0, right), (bottom, 0), *[(bottom // 2, right // 2)] * 3]:
                before = played["board"]["cells"][row][column]
                played = ask(
                    "play", problem=entry.id, input=played["input"], click=f"{row},{column}"
                )
                assert (played["board"]["cells"][row][column] == before) == bool(played["refusal"])
                edited |= set() if played["refusal"] else {entry.id}
    assert "programmers-1829" in edited


@pytest.mark.parametrize(
    ("caps", "english", "korean"),
    [(Caps(90, 60, 60), "too much memory", "메모리"), (Caps(900, 60, 2), "after 2 seconds", "2초")],
)
def test_passing_a_cap_is_told_and_the_next_question_is_answered(home, caps, english, korean):
    problem, jobs = own_problem(home, HOARDS), Jobs()

    async def play(given, caps):
        order = {"module": "playground", "function": "play"}
        return json.loads(
            await jobs.answer(order | {"arguments": [problem, given, "", "", ""]}, caps)
        )

    async def in_turn():
        try:
            return await play(LONG, caps), await play(f"{10**18}\n1", QUESTION_CAPS)
        finally:
            await jobs.close()

    with ThreadPoolExecutor(1) as pool:  # a browser's event loop may be running in this thread
        stopped, answered = pool.submit(asyncio.run, in_turn()).result()
    assert english in stopped["error"]["en"] and korean in stopped["error"]["ko"]
    assert answered["result"]["answer"] == f"{10**18}\n"


def test_a_problem_that_takes_too_long_holds_nothing_up_and_can_be_mended(server, home):
    problem, mended = own_problem(home, "N > 0"), OWN.format(rule=CRAWLS)
    text = f"{mended}tests = ['''{LONG}''']\n"
    with ThreadPoolExecutor(1) as pool:
        opening = pool.submit(server.ask, "describe", problem=problem, text=text)
        assert eventually(server.descendants) and still_answers(server) and not opening.done()
    opened = opening.result()
    assert "stopped after 10 seconds" in opened["fault"]["en"] and opened["description"] == text
    assert "fault" not in server.ask("describe", problem=problem, text=mended)


def test_a_question_waits_for_no_job_and_its_worker_is_kept_or_replaced(server):
    assert still_answers(server)
    kept = server.descendants()
    assert still_answers(server) and server.descendants() == kept
    kept[-1].kill()
    assert eventually(lambda: kept[-1] not in server.descendants())
    job = server.send("POST", "/api/judge", {"problem": "1158", "code": python("while True: pass")})
    assert eventually(server.runs_a_program) and still_answers(server) and not server.is_idle()
    job.close()


def test_a_busy_worker_ends_with_a_server_that_is_killed(server, home):
    assert still_answers(server)
    workers, order = server.descendants(), {"problem": own_problem(home, HOARDS), "input": LONG}
    before = workers[-1].memory_info().rss
    with ThreadPoolExecutor(1) as pool:
        pool.submit(server.ask, "play", **order)
        assert eventually(lambda: workers[-1].memory_info().rss > before + (10 << 20))
        server.process.kill()
    assert psutil.wait_procs(workers, timeout=10)[1] == []
