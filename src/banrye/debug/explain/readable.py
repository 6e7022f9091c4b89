"""For a problem with no pictures: its solution, as it is written to be read."""

import ast
from pathlib import Path

from banrye.base.text import Text
from banrye.problems.catalogue import Entry

NO_PICTURES = Text(
    "{id} 문제에는 따로 그린 그림이 없어서, 읽기 쉽게 쓴 풀이를 한 줄씩 따라갑니다.",
    "{id} has no pictures of its own, so this follows its solution, written to be read, line by line.",
)


def readable_solution(entry: Entry) -> list[str]:
    """The lines of `solve`, and of all in its file that it uses."""
    source = Path(entry.folder, "solution.py").read_text(encoding="utf-8")
    shown, lines = list[str](), source.splitlines()
    for each in statements_behind(ast.parse(source), "solve"):
        first = min(node.lineno for node in [each, *getattr(each, "decorator_list", ())])
        shown += [""] if shown and not lines[first - 2] else []
        shown += lines[first - 1 : each.end_lineno]
    return shown


def statements_behind(module: ast.Module, name: str) -> list[ast.stmt]:
    needed, kept = {name}, list[ast.stmt]()
    while more := [each for each in module.body if each not in kept and _defines(each) & needed]:
        kept += more
        needed |= {
            node.id for each in more for node in ast.walk(each) if isinstance(node, ast.Name)
        }
    return [each for each in module.body if each in kept]


def _defines(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name for alias in statement.names}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
