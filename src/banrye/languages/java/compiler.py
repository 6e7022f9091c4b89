"""Two ways around javac's slow start: keeping it alive, and an archive of its loaded classes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from banrye.languages.compile import compiled
from banrye.languages.program import CompileError, Draft, Shortcut, Toolchain
from banrye.process.command import Command

_ARCHIVE, _ARCHIVES_SINCE = "javac.jsa", (13,)
_SMALL_HEAP = ("-Xms48m", "-Xmn16m", "-Xmx512m", "-XX:SoftRefLRUPolicyMSPerMB=0")
# It takes javac through what most solutions use.
SAMPLE = """import java.io.*;
import java.util.*;
public class Main {
    static class Pair implements Comparable<Pair> {
        int[][] cells = {{1}};
        @Override public int compareTo(Pair other) { return cells[0][0] - other.cells.length; }
    }
    public static void main(String[] args) throws IOException {
        StringTokenizer words = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        List<Pair> pairs = new ArrayList<>();
        Queue<Integer> queue = new PriorityQueue<>((a, b) -> b - a);
        for (int i = new Scanner(System.in).nextInt(); i > 0; i--) queue.add(Integer.parseInt(words.nextToken()));
        while (!queue.isEmpty()) if (Math.max(queue.poll(), 1L) % 2 == 0) pairs.add(new Pair());
        for (Pair each : pairs) System.out.println(new StringBuilder().append(each) + " " + 1);
    }
}"""


def resident_command(toolchain: Toolchain) -> Command | None:
    folders = {Path(os.path.realpath(tool)).parent for tool in toolchain.tools.values()}
    if len(folders) > 1:  # `java` may be of another JDK
        return None
    worker, code = (Path(__file__).with_name(name) for name in ("Worker.java", "Compiler.java"))
    beside = {worker.name: worker.read_bytes()}
    draft = Draft(code.read_text("utf-8"), code.name, beside=beside, linked_first=(worker.name,))
    options = [word[2:] for word in toolchain.language.compile if word.startswith("-J")]
    with suppress(CompileError):
        folder = compiled(toolchain, draft)
        java = toolchain.base.plus(toolchain.tools["java"], *options, *_SMALL_HEAP, reads=[folder])
        return java.plus("-cp", str(folder), "banrye.Compiler")
    return None


def shortcuts(toolchain: Toolchain, site_flags: tuple[str, ...]) -> Iterator[Shortcut]:
    """A JVM checks that an archive is its own, and else starts without it."""
    if toolchain.language.compiles_as_shipped and toolchain.version >= _ARCHIVES_SINCE:
        quiet = "-J-Xlog:disable"
        flags = (*site_flags, quiet, f"-J-XX:ArchiveClassesAtExit={_ARCHIVE}")
        archive = Draft(SAMPLE, "Main.java", flags=flags, output=_ARCHIVE)
        yield Shortcut(archive, (quiet, f"-J-XX:SharedArchiveFile={{}}/{_ARCHIVE}"))
