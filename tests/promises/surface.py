"""What the docs promise a program, as a set of lines. `released.txt` holds those of every release.

To add a release's: python -m tests.promises.surface
"""

import inspect
import json
import os
import tempfile
from pathlib import Path

import click

import banrye as package
from banrye import algo
from banrye.cli.app import banrye as root_command
from banrye.problems.catalogue import entries
from tests.judge.programs import python
from tests.support import banrye, written


def command_lines(command=root_command, path="banrye"):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield f"command {path}"
    yield from (f"argument {path} {at + 1}" for at in range(len(arguments)))
    for option in set(command.params) - set(arguments):
        values = getattr(option.type, "choices", ["-" if option.is_flag else "VALUE"])
        yield from (f"option {path} {name} {value}" for name in option.opts for value in values)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from command_lines(command.get_command(context, name), f"{path} {name}")


def python_lines():
    for module in (package, algo):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield f"name {path}"
            members = vars(value).items() if inspect.isclass(value) else ()
            for member, held in members:
                if not member.startswith("_") or member in ("__len__", "__iter__"):
                    yield f"name {path}.{member}"
                    yield from parameter_lines(f"{path}.{member}", held)
            yield from parameter_lines(path, value)


def parameter_lines(path, value):
    if callable(value):
        for at, each in enumerate(inspect.signature(value).parameters.values(), 1):
            default = "" if each.default is each.empty else getattr(each.default, "__name__", None)
            yield f"parameter {path} {at} {each.name}={each.default if default is None else default}"


def witness_lines():
    for entry in filter(lambda entry: entry.has("witness"), entries()):
        keys = entry.code.solve(entry.examples[0]).witness()
        yield from (f"witness {entry.id} {key}" for key in keys)


def key_paths(value, path):
    if isinstance(value, dict):
        for key, held in value.items():
            yield f"{path}.{key}"
            if key not in ("work", "witness"):
                yield from key_paths(held, f"{path}.{key}")
    elif isinstance(value, list):
        for held in value:
            yield from key_paths(held, path)


def json_lines(folder):
    wrong = written(folder, "1158.py", python(after="print(0)"))
    crashing = written(folder, "요세푸스.py", python(after="print(answer if n < 9 else [][0])"))
    commands = [
        ["list"],
        ["show", 2206],
        ["solve", 1158],
        ["compare", 1158],
        ["explain", 1158],
        ["doctor"],
        ["judge", wrong],
        ["judge", crashing],
    ]
    for command in commands:
        printed = banrye(*command, "--json", input="3 2", PATH="", JAVA_HOME="").stdout
        yield from (f"json {path}" for path in key_paths(json.loads(printed), command[0]))


def surface(folder):
    return {*command_lines(), *python_lines(), *witness_lines(), *json_lines(folder)}


RELEASED = Path(__file__).with_name("released.txt")

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BANRYE_HOME"] = scratch
        lines = surface(Path(scratch)) | set(RELEASED.read_text("utf-8").splitlines())
    RELEASED.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
