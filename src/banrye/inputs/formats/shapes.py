"""The edge and worst cases that follow from a format alone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from banrye.inputs.formats import graphs, mazes
from banrye.inputs.formats.coding import decode
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.inputs import Format
from banrye.inputs.formats.layout import Layout
from banrye.inputs.formats.leaves import Int
from banrye.inputs.formats.sampling import Sampler, Style, highest, lowest, modest, whole
from banrye.inputs.formats.schema import Fields, List, Record

_MAZES = {
    "corridor": mazes.snake,
    "labyrinth": mazes.labyrinth,
    "sparse": mazes.scattered(0.1, 0.4),
}


def stock_shapes(form: Format[Any]) -> dict[str, Callable[[Dice], Any]]:
    layout, styles = (
        form.layout,
        {"modest": Style(modest, spread=True), "uniform": Style(whole, spread=True, repeats=False)},
    )
    makers: dict[str, Callable[[Dice], Fields | None]] = {}
    for name, node in layout.fields:
        if not isinstance(node, Int):
            styles |= {"highest": Style(highest), "lowest": Style(lowest)}
        if isinstance(node, List) and not node.is_ragged:
            if _is_binary_grid(node):
                makers |= {
                    maze: partial(_maze, layout, name, node, make) for maze, make in _MAZES.items()
                }
            elif _are_edges(node):
                makers |= {
                    each.__name__: partial(_graph, layout, name, node, each)
                    for each in (graphs.path, graphs.star)
                }
            elif not (isinstance(node.item, List) and node.item.is_exact):
                styles |= {
                    way: Style(whole, True, False, order)
                    for way, order in (("rising", 1), ("falling", -1))
                }
    shapes = {name: partial(form.sample, style=style) for name, style in styles.items()}
    return shapes | {name: partial(form.sample, make=make) for name, make in makers.items()}


def _is_binary_grid(node: List) -> bool:
    row = node.item
    if not (isinstance(row, List) and node.is_exact and row.is_exact and isinstance(row.item, Int)):
        return False
    return not row.item.needs and len(row.item.usual({})) == 2


def _are_edges(node: List) -> bool:
    ends = [end for _, end in node.item.fields[:2]] if isinstance(node.item, Record) else []
    axes = [
        end.axis
        for end in ends
        if isinstance(end, Int)
        and end.axis
        and end.high.text == getattr(ends[0], "high", end.low).text
    ]
    return len(axes) == 2 and isinstance(node.item, Record) and node.item.is_flat


def _sizes_before(layout: Layout[Any], name: str, dice: Dice) -> Fields:
    """The whole numbers that come before that field."""
    names = [field.name for field in layout.fields]
    known: set[str] = set()
    for each, node in layout.fields[: names.index(name)]:
        known |= {each} if type(node) is Int and node.needs <= known else set()
    return Sampler(dice, Style(), known).fields(layout.fields, layout.axes, {}, only=known)


def _maze(
    layout: Layout[Any],
    name: str,
    node: List,
    make: Callable[[Dice, int, int], mazes.Walls],
    dice: Dice,
) -> Fields | None:
    sizes, row = _sizes_before(layout, name, dice), node.item
    assert isinstance(row, List) and isinstance(row.item, Int)
    if not node.needs <= sizes.keys() or not (
        height := node.length.least(sizes)
    ) * row.length.least(sizes):
        return None
    # Either value may be the wall. A rule on the first cell tells which, since that one is open.
    codes, walls = row.item.usual({}).first(2), make(dice, height, row.length.least(sizes))
    for meanings in dice.shuffled([codes, codes[::-1]]):
        given = sizes | {
            name: decode(node, [[meanings[cell] for cell in line] for line in walls], {})
        }
        if given.keys() != set(layout.names) or not any(
            _is_about_the_start(rule.find_breach(layout.case_of(given))) for rule in layout.rules
        ):
            break
    return given


def _is_about_the_start(breach: Any) -> bool:
    return bool(breach and breach.path == (0, 0))


def _graph(
    layout: Layout[Any],
    name: str,
    node: List,
    make: Callable[[Dice, range], list[tuple[int, int]]],
    dice: Dice,
) -> Fields | None:
    sizes, item = _sizes_before(layout, name, dice), node.item
    assert isinstance(item, Record)
    end = item.fields[0].node
    assert isinstance(end, Int)
    if not node.needs <= sizes.keys():
        return None
    sampler = Sampler(dice, Style(), sizes)
    pairs = make(dice, end.usual(sizes).first(dice.room // len(item.fields)))
    edges = (
        [(*ends, *sampler.draw(item, sizes, 1)[2:]) for ends in pairs]
        if len(item.fields) > 2
        else pairs
    )
    return sizes | {
        node.axis or name: len(edges),
        str(end.axis): sizes[str(end.axis)],
        name: decode(node, edges, {}),
    }
