"""What is kept between builds makes them sooner, and changes nothing else."""

import sys
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from banrye.base.home import cache
from banrye.base.home.settings import load_settings
from banrye.languages import compile as compiling
from banrye.languages.families import family_of
from banrye.languages.program import CompileError
from banrye.languages.toolbox import Toolbox
from banrye.process.cold import Caps, run_cold
from banrye.process.tasks import Cancelled, Task
from banrye.process.warm import Worker
from tests.judge.programs import java, node, python
from tests.languages.test_versions import use
from tests.support import eventually, need, posix_only, written

JAVA = [
    java("package 백준;", members="static class 칸 { Runnable run = () -> {}; }"),
    java(members="class Kept { }").replace("class Helper", "class OnlyHere"),
    java(members="OnlyHere fromTheLastFile; banrye.Worker ours;"),
    java(before='int 수 = "하나"; List raw = new ArrayList(); raw.add(1);'),
    java(members="record Newer(int x) { }"),
]


@contextmanager
def toolbox_that(*, is_resident):
    with Task(), closing(Toolbox(load_settings())) as toolbox:
        toolbox.is_resident = is_resident
        yield toolbox


@pytest.fixture
def commands(monkeypatch):
    """The words of each compiler that was started for one build. No build is found in the cache."""
    started = []

    def recording(command, *rest):
        started.append(" ".join(command.words))
        return run_cold(command, *rest)

    def afresh(kind, key, make):
        folder = cache.found(kind, key)
        if folder and (any(folder.glob("Main.java")) and not any(folder.glob("*.jsa"))):
            cache.drop(kind, key)
        return cache.cached(kind, key, make)

    monkeypatch.setattr(compiling, "run_cold", recording)
    monkeypatch.setattr(compiling, "cached", afresh)
    return started


def java_build(toolbox, source):
    try:
        program = toolbox.build(source, toolbox.languages["java"])
    except Exception as error:
        return str(error)
    classes = program.folder.rglob("*.class")
    return {each.relative_to(program.folder): each.read_bytes() for each in classes}


def compilers():
    def is_compiler(process):
        with suppress(psutil.Error):  # it has just ended
            return "banrye.Compiler" in process.cmdline()

    children = psutil.Process().children(recursive=True)
    return [each for each in children if is_compiler(each)]


@pytest.mark.slow
@pytest.mark.parametrize("jdk", [None, "jdk8", "jdk25"])
def test_a_resident_javac_gives_the_commands_classes_and_words(jdk, commands, monkeypatch):
    use(jdk, monkeypatch) if jdk else need("javac")
    sources = JAVA[: 4 if jdk else 5]
    with toolbox_that(is_resident=False) as toolbox:
        expected = [java_build(toolbox, source) for source in sources]
    assert [type(each) for each in expected[:4]] == [dict, dict, str, str]
    commands.clear()
    with toolbox_that(is_resident=True) as toolbox:
        assert [java_build(toolbox, source) for source in sources] == expected
    assert [each for each in commands if "Main.java" in each] == []
    assert compilers() == []


@pytest.mark.slow
def test_a_resident_javac_outlives_a_cancelled_build_and_comes_back_if_killed(monkeypatch):
    need("javac")
    with toolbox_that(is_resident=True) as toolbox:
        toolbox.get_ready(toolbox.languages["java"])
        assert eventually(compilers)
        before, request, run = compilers(), Task(), Worker.run
        with monkeypatch.context() as patched, pytest.raises(Cancelled):
            patched.setattr(Worker, "run", lambda *given: request.cancel() or run(*given))
            for number in range(2):
                request.run(java_build, toolbox, java(f"// cancelled {number}"))
        assert isinstance(java_build(toolbox, java("// next")), dict)
        assert compilers() == before
        before[0].kill()
        for number in range(2):
            assert isinstance(java_build(toolbox, java(f"// killed {number}")), dict)
        assert compilers() not in ([], before)


@pytest.mark.slow
def test_a_javac_command_from_the_settings_is_run_as_it_is(home):
    need("javac")
    written(home, "data/settings.toml", "languages.java.compile = ['{javac}', '{source}']")
    with toolbox_that(is_resident=True) as toolbox:
        assert isinstance(java_build(toolbox, java()), dict)
        assert compilers() == []


@pytest.mark.parametrize(
    ("name", "source"), [("python", python()), ("node", node())], ids=["py", "js"]
)
def test_a_resident_syntax_check_starts_a_process_only_for_an_error(name, source, commands):
    need(*["node"] * (name == "node"))
    with toolbox_that(is_resident=True) as toolbox:
        language = toolbox.languages[name]
        toolbox.toolchain(language)
        commands.clear()
        for ending in ("'first'", "'second'"):
            toolbox.build(source + ending, language)
            with pytest.raises(CompileError, match="SyntaxError"):
                toolbox.build(f"{source}{ending})", language)
        assert len(commands) == 2


def printed(program):
    return run_cold(family_of(program.language).command(program), b"", Caps(10)).output


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_leading_includes_are_compiled_once_and_mean_the_same(compiler, home, commands):
    need(compiler)
    written(home, "data/settings.toml", f"languages.cpp.tools.compiler = ['{compiler}']")
    start = "// 풀이\n#include <cstdio>\n#include <utility> // pair\n"
    # <cmath> would take the name y1, and <cassert> must still see the macro before it.
    source = start + "#define NDEBUG\n#include <cassert>\nint y1 = %d;\n"
    source += 'int main() { assert(0); std::printf("%%d %%d", y1, __LINE__); }'
    with toolbox_that(is_resident=True) as toolbox:
        cpp, numbers = toolbox.languages["cpp"], iter(range(sys.maxsize))

        def is_sooner():
            commands.clear()
            number = next(numbers)
            assert printed(toolbox.build(source % number, cpp)) == b"%d 7" % number
            builds = [each for each in commands if "main.cpp" in each]
            return len(builds) == 1 and "-include" in builds[0] and "fork_server" not in builds[0]

        assert eventually(is_sooner, 30)
        commands.clear()
        with pytest.raises(CompileError) as refused:
            toolbox.build(start + "std::pair<int, void> both;", cpp)
        assert "-include" in commands[0]
        assert "banrye" not in str(refused.value) and refused.value.line == 4
