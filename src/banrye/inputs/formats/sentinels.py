"""The rule that comes with `until "0 0"`: no item may read as the sentinel."""

from typing import Any

from banrye.base.text import Text, plain, printable
from banrye.inputs.formats.layout import Layout
from banrye.inputs.formats.phrases import spelt
from banrye.inputs.formats.schema import Breach, List, Rule

_ONLY_LAST = Text("'{until}' 줄은 {name}의 끝에만 옵니다.", "The line '{until}' only ends {name}.")


def sentinel_rule(layout: Layout[Any], name: str, node: List) -> Rule[Any]:
    text = _ONLY_LAST.fill(until=printable(node.until or ""), name=name)

    def others(case: Any) -> list[Any]:
        return [item for item in layout.values(case)[name] if spelt(node.item, item) != node.until]

    def find_breach(case: Any) -> Breach | None:
        is_kept = len(others(case)) == len(layout.values(case)[name])
        return None if is_kept else Breach(name, (), text, plain(printable(node.until or "")))

    return Rule(
        text, find_breach, lambda case: layout.case_of(layout.values(case) | {name: others(case)})
    )
