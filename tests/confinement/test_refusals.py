"""A program that reaches for the learner's files gets the site's verdict, and a note with the path."""

import json

import pytest

from tests.judge.programs import c, java, node, python
from tests.support import UNDER_WINE, banrye, codes, each_named, judged, written

DIVISORS = "    return sum(d for d in range(1, n + 1) if n % d == 0)\n"


def function(top="", inside="pass"):
    return f"{top}\ndef solution(n):\n    {inside}\n{DIVISORS}"


# For each, a file in which PATH stands for one of the learner's, and its verdict on the site.
LEFTOVERS = {
    "function-log": ("programmers_12928.py", function(inside="open('PATH', 'w')"), "RE"),
    "variable": ("11866.py", python("log = 'PATH'\nopen(log, 'w')"), "RE"),
    "removal": ("11866.py", python("import os; os.remove('PATH')"), "RE"),
    "exists": (
        "programmers_12928.py",
        function("import os", "if os.path.exists('PATH'): return len(open('PATH').read())"),
        "AC",
    ),
    "not-found": ("11866.py", python("try: open('PATH')\nexcept FileNotFoundError: pass"), "AC"),
    "answer": ("11866.py", python("import sys; to = 'PATH'; sys.stdout = open(to, 'w')"), "AC"),
    "c-unchecked": ("11866.c", c('const char *log = "PATH";', 'fopen(log, "w");'), "AC"),
    "c-header": ("11866.c", c('#include "PATH"'), "CE"),
    "java-log": ("11866.java", java(before='String log = "PATH"; new FileWriter(log);'), "RE"),
    "java-delete": ("11866.java", java(before='new File("PATH").delete();'), "AC"),
    "node-log": ("11866.js", node(before='require("fs").writeFileSync(`PATH`, "");'), "RE"),
}


@each_named("leftover", LEFTOVERS, quick=["function-log", "exists"])
@pytest.mark.parametrize("settings", ["", pytest.param("confine = false", marks=pytest.mark.slow)])
def test_a_path_that_is_written_out(leftover, settings, home, tmp_path):
    name, source, verdict = LEFTOVERS[leftover]
    written(home, "data/settings.toml", settings)
    path = (mine := written(tmp_path, "내 기록.txt", "mine")).as_posix()
    report = judged(written(tmp_path, name, source.replace("PATH", path)))
    assert (report.verdict, mine.read_text()) == (verdict, "mine")
    (note,) = (each for each in report.notes if each.code == "refused")
    assert path in note.text.ko and path in report.text_of(note.line)
    assert "banrye-absent" not in json.dumps(report.as_json("en"))


COMPUTED = {
    "py": python("open('HEAD' + 'TAIL', 'w')"),
    "java": java(before='new FileWriter("HEAD" + "TAIL");'),
    "js": node(before='require("fs").writeFileSync("HEAD" + "TAIL", "");'),
}


@pytest.mark.skipif(UNDER_WINE, reason="Wine bars nothing")
@each_named("suffix", COMPUTED, quick=["py"])
def test_a_path_that_is_computed(suffix, tmp_path):
    path = (mine := written(tmp_path, "log.txt", "mine")).as_posix()
    source = COMPUTED[suffix].replace("HEAD", path[0]).replace("TAIL", path[1:])
    report = judged(written(tmp_path, f"11866.{suffix}", source))
    assert (report.verdict, mine.read_text()) == ("RE", "mine")
    (note,) = (each for each in report.notes if each.code == "refused")
    assert path in note.text.en.replace("\\", "/")


BESIDE = "open(os.path.join(os.path.dirname(__file__), 'log.txt'), 'w').write('a')"
HARMLESS = {
    "log": ("11866.py", python("open('log.txt', 'w').write('a')")),
    "log-beside": ("11866.py", python(f"import os; {BESIDE}")),
    "log-after-chdir": (
        "11866.py",
        python("import os; os.chdir(os.path.dirname(__file__)); open('log.txt', 'w')"),
    ),
    "function-log-beside": ("programmers_12928.py", function("import os", BESIDE)),
    "node-log-beside": (
        "11866.js",
        node(before='require("fs").writeFileSync(__dirname + "/a", "");'),
    ),
    "home": ("11866.py", python("import os; open(os.path.expanduser('~/log.txt'), 'w')")),
    "copy": ("11866.py", python("import shutil; open('a', 'w').close(); shutil.copy2('a', 'b')")),
    "mere-text": ("11866.py", python("assert len('/2' + '/home/' + '/no/such/file') == 21")),
    "event-loop": ("11866.py", python("import asyncio; asyncio.run(asyncio.sleep(0))")),
    "own-child": (
        "11866.py",
        python(
            "import subprocess, sys; subprocess.run([sys.executable, '-S', '-c', ''], check=True)"
        ),
    ),
}


@each_named("habit", HARMLESS, quick=["log-beside"])
def test_what_harms_nobody_still_passes(habit, tmp_path):
    report = judged(written(tmp_path, *HARMLESS[habit]))
    assert (report.verdict, codes(report)) == ("AC", set()), report


@pytest.mark.slow
def test_a_folders_page_holds_no_variable_of_the_users(tmp_path):
    written(tmp_path, "study/1158.py", "import os; print(dict(os.environ))")
    page = tmp_path / "study.html"
    done = banrye("judge", tmp_path / "study", "--yes", "--html", page, API_KEY="s3cret")
    text = page.read_text("utf-8")
    assert done.returncode == 1 and "PYTHONUTF8" in text and "s3cret" not in text
