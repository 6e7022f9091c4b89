"""node.js."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from banrye.base.notes import Note
from banrye.base.signature import Signature
from banrye.languages.compile import asked, compiled, run_command
from banrye.languages.family import HAS_SMALL_STACKS, SMALL_STACK, Family
from banrye.languages.functions import Function
from banrye.languages.instrumenting import built_sparingly
from banrye.languages.node import calls, stdin, tracing
from banrye.languages.program import (
    PATH,
    CompileError,
    Crash,
    Draft,
    FileUse,
    Installation,
    Missing,
    Program,
    Switched,
    Toolchain,
)
from banrye.languages.spelling import Spelling
from banrye.languages.switching import Dialect, switched
from banrye.languages.syntax import Edit, field, parse, parts, text
from banrye.process.cold import Run
from banrye.process.command import Command

_READS = ("readFileSync", "readFile", "createReadStream", "openSync", "open")
_WRITES = ("writeFileSync", "writeFile", "appendFileSync", "appendFile", "createWriteStream")
_FUNCTION = rf"""\b({"|".join(_READS + _WRITES)}|chdir)(?:["'`]\]|\.bind\(\w*\)|\))?$"""
_CHANCE = {"random", "Date", "hrtime", "setTimeout", "performance"}
# The warm worker of a function never returns to the event loop, and its standard input brings its orders.
_NEEDS_A_REAL_PROCESS = {"Promise", "setTimeout", "setInterval", "setImmediate", "nextTick"}
# A worker that checks the file in its last argument. The command is left to word any error.
_CHECKER = r"""while (fs.writeSync(1, '\x06') && fs.readSync(0, Buffer.alloc(1), 0, 1, null)) try {
  const source = fs.readFileSync(fs.readFileSync('../batch', 'utf8').split('\0').pop(), 'utf8');
  vm.compileFunction(source, ['exports', 'require', 'module', '__filename', '__dirname']);
  fs.appendFileSync('../replies', Buffer.alloc(12));
} catch {}"""


class NodeFamily(Family):
    lexer = grammar = "javascript"
    spelling = Spelling(grammar)
    out_of_memory = "heap out of memory"

    def installation(self, tools: Mapping[str, str]) -> Installation:
        """Volta, asdf and the like put a shim on the PATH."""
        role, node = next(iter(tools.items()))
        real = asked([node, "-p", "process.execPath"]).output.decode(errors="replace").strip()
        return Installation({**tools, role: real} if os.path.isfile(real) else tools)

    def resident_compiler(self, toolchain: Toolchain) -> Command | None:
        return toolchain.base.plus(toolchain.tools["node"], "-e", _CHECKER)

    def file_uses(self, source: str) -> list[FileUse]:
        tree, uses = parse("javascript", source), []
        own = {text(field(each, "name")) for each in tree.all("function_declaration")}
        meanings = {
            text(field(p, "value")): text(field(p, "key")) for p in tree.all("pair_pattern")
        }
        for each in tree.all("variable_declarator"):
            if field(each, "value"):
                meanings[text(field(each, "name"))] = text(field(each, "value"))
        for call in tree.all("call_expression"):
            callee, arguments = text(field(call, "function")), parts(field(call, "arguments"))
            function = re.search(_FUNCTION, meanings.get(callee, callee)[-60:])
            if function and arguments and callee not in own and arguments[0].type != "number":
                path, mode = arguments[0], "".join(map(text, arguments[1:2]))
                writes = function[1] in _WRITES or re.fullmatch(r".[wa]\+?.", mode)
                use = FileUse(
                    "write" if writes else "read",
                    tree.line(call),
                    text(path),
                    tree.replacing(path, PATH),
                )
                uses.append(use._replace(kind="folder") if function[1] == "chdir" else use)
        return uses

    def is_blank(self, source: str) -> bool:
        return not parts(parse("javascript", source).root)

    def uses_chance(self, source: str) -> bool:
        return bool(
            parse("javascript", source).words("identifier", "property_identifier") & _CHANCE
        )

    def all_functions(self, source: str, name: str) -> list[Function]:
        return calls.functions(source, name)

    def reads_input(self, source: str) -> bool:
        return calls.reads_input(source)

    def spelt(self, signature: Signature) -> str:
        return calls.spelt(signature)

    def calling(self, draft: Draft, call: Signature, toolchain: Toolchain) -> Draft:
        return calls.calling(draft, call)

    def command(self, program: Program, heap_mb: float = 1024, stack_mb: int = 512) -> Command:
        if program.call is None:
            return super().command(program, heap_mb, stack_mb)
        harness = program._replace(draft=program.draft._replace(file_name=calls.HARNESS))
        command = super().command(harness, heap_mb, stack_mb)
        return command.plus(program.draft.file_name, program.draft.entry)

    def worker_command(
        self,
        program: Program,
        heap_mb: float,
        stack_mb: int,
        as_argument: bool = False,
    ) -> Command | None:
        if program.call is None:
            is_fit = not as_argument and stdin.is_imitated(program.draft.text)
            return _whole_program_worker(program, heap_mb, stack_mb) if is_fit else None
        if calls.reads_input(program.draft.text):
            return None
        words = parse("javascript", program.draft.text).words("identifier", "property_identifier")
        return None if words & _NEEDS_A_REAL_PROCESS else self.command(program, heap_mb, stack_mb)

    def traced(self, program: Program) -> Program | None:
        return built_sparingly(lambda spared: tracing.traced(program, spared), _error_lines)

    def switched(self, program: Program, edits: Sequence[Edit]) -> Switched | None:
        runtime = Path(__file__).with_name("switch.cjs").read_text(encoding="utf-8")
        one_line = " ".join(runtime.split("\n")[1:])

        def build(copy: str) -> Path:
            whole = one_line + re.sub("^#!.*", "", copy)
            return compiled(program.toolchain, program.draft._replace(text=whole))

        dialect = Dialect("javascript", "banrye_switch.at", "banrye_switch.edit", {})
        return switched(program, edits, dialect, build, _error_lines)

    def thrown(self, program: Program, errors: str) -> Crash | None:
        if thrown := re.search(r"(?m)^\[?(\w*Error)\b[^:\n]*: (.*)", errors):
            line = re.search(rf"{re.escape(program.draft.file_name)}:(\d+)", errors)
            return Crash(thrown[1], thrown[2][:300], int(line[1]) if line else None)
        return None

    def missing(self, source: str, complaint: str) -> Missing | None:
        if found := re.search(r"Cannot find module '([^'\n]+)'", complaint):
            tree = parse("javascript", source)
            lines = (
                tree.line(each) for each in tree.all("string_fragment") if text(each) == found[1]
            )
            return Missing(found[1], next(lines, None), is_sure=found[1].startswith("."))
        return None

    def platform_notes(self, program: Program, run: Run) -> Iterator[Note]:
        overflowed = (
            run.signal in ("StackOverflow", "SIGSEGV") or "Maximum call stack" in run.errors
        )
        if overflowed and HAS_SMALL_STACKS:
            yield Note("platform", SMALL_STACK.fill(language=program.language.title))


def _whole_program_worker(program: Program, heap_mb: float, stack_mb: int) -> Command | None:
    harness, streams = (Path(__file__).with_name(name) for name in ("harness.cjs", "streams.cjs"))
    worker = Draft(
        harness.read_text("utf-8"), harness.name, beside={streams.name: streams.read_bytes()}
    )
    with suppress(CompileError):
        folder = compiled(program.toolchain, worker)
        command = run_command(program.toolchain, worker, folder, heap_mb, stack_mb)
        return command.plus(str(program.folder / program.draft.file_name), reads=[program.folder])
    return None


def _error_lines(complaint: str) -> list[int]:
    return list(map(int, re.findall(r"main\.cjs:(\d+)", complaint)))
