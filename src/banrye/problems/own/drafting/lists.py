"""Lists, grids and records: which values are indices, and which rules the example obeys."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from banrye.problems.own.drafting.sketch import Guess, Phrase, listed, span
from banrye.problems.own.drafting.values import Column, Describer, cells, flat, part
from banrye.problems.own.drafting.words import quoted

_FEW_SYMBOLS = 6
_BEYOND_CHANCE = 6  # so many items are seldom in order by accident


class Lists(Describer):
    """`rules` grows with each list that is described."""

    def __init__(self, taken: Sequence[str] = (), has_spaces: bool = False) -> None:
        super().__init__(taken, has_spaces)
        self.rules: list[Guess] = []

    def items(self, name: str, column: Column, length: str = "") -> Phrase:
        """Of a list of plain values. `length` is the name of its length, if that has one."""
        seen = flat(column)
        are_integers = bool(seen) and all(type(each) is int for each in seen)
        if not (are_integers or (seen and all(type(each) is str for each in seen))):
            return self.value(column)
        phrase, longest = self.value(column), max(map(len, column))
        are_names = not are_integers and " characters " in phrase[1:2]
        are_distinct, is_sure = all(len(set(case)) == len(case) for case in column), False
        for bound in self.indices(column) if are_integers else ():
            is_own = bound == length
            is_sure = is_own and are_distinct and longest > 3 and not _is_a_run(column)
            is_free = bound not in self.counts or (bound in self.vertices and not is_own)
            if is_sure or (is_free and self.is_tight(column, bound, 0.5) and len(set(seen)) > 1):
                phrase = [self.index(column, bound)]
                break
        if are_distinct and longest > 1:
            self._rule(f"distinct({name})", is_sure or (are_names and longest > 2))
        if are_integers and longest > 1 and all(list(case) == sorted(case) for case in column):
            is_sure = len(seen) - len(column) >= _BEYOND_CHANCE and not _is_a_run(column)
            self._rule(f"sorted({name})", is_sure)
        if are_names:
            self.lists[name] = column
        self.lengths += [length] * bool(length)
        return phrase

    def grid(self, name: str, grids: Column, sides: Sequence[str]) -> None:
        """Its rules: one start, one goal, a matrix of distances."""
        self.lengths += sides
        if any(isinstance(cell, list) for cell in flat(cells(grids))):
            return
        tallies = [Counter(case) for case in cells(grids)]
        symbols = sorted(set().union(*tallies), key=str)
        total = sum(tally.total() for tally in tallies)
        for symbol in symbols if 1 < len(symbols) <= _FEW_SYMBOLS else ():
            if type(symbol) not in (int, str):
                continue
            spelt = quoted(symbol) if isinstance(symbol, str) else symbol
            if all(tally[symbol] == 1 for tally in tallies):
                is_mark = not str(symbol).isdigit() or (symbol == symbols[-1] and len(symbols) < 5)
                is_likely = is_mark and len(symbols) > 2 and total >= 3 * len(symbols)
                self._rule(f"exactly_one({name}, {spelt})", is_likely)
            elif all(tally[symbol] for tally in tallies):
                self._rule(f"at_least_one({name}, {spelt})", False)
        is_square = len(sides) == 2 and sides[0] == sides[1]
        if is_square and all(_is_symmetric(grid) for grid in grids):
            self._rule(f"symmetric({name})", max(map(len, grids)) > 2 and str(symbols[0]).isdigit())

    def record(self, name: str, columns: Sequence[Column], length: str = "") -> Phrase:
        """The fields of each item of the list `name`, or of a lone record if that is ""."""
        names = [each for each, _ in zip(self.field_names(), columns, strict=False)]
        fields = [[f"{n}: ", *self.value(c)] for n, c in zip(names, columns, strict=True)]
        whole = [all(type(each) is int for each in flat(column)) for column in columns]
        at = 0
        while at < len(columns) - 1:
            is_pair = whole[at] and whole[at + 1] and bool(flat(columns[at]))
            pair = is_pair and self._pair(
                name * (at == 0), names[at : at + 2], columns[at : at + 2], length
            )
            if pair:
                fields[at : at + 2] = [*pair, []][:2]
            at += 2 if pair else 1
        return ["(", *listed(filter(None, fields)), ")"]

    def _pair(
        self, name: str, names: Sequence[str], columns: Sequence[Column], length: str
    ) -> list[Phrase] | None:
        """Two numbers side by side may be an edge, a cell of a grid or an interval."""
        (a, b), (first, second) = names, columns
        both = [[*one, *other] for one, other in zip(first, second, strict=True)]
        pairs = [list(zip(*case, strict=True)) for case in zip(first, second, strict=True)]
        gap = min(high - low for low, high in flat(pairs))
        for rows, across in pairwise(self.lengths):
            if rows != across and rows in self.indices(first) and across in self.indices(second):
                return [[f"{a}: ", self.index(first, rows)], [f"{b}: ", self.index(second, across)]]
        bounds = [each for each in self.indices(both) if self.is_tight(both, each, 0.5)]
        bounds.sort(key=lambda each: each == length)
        if bounds and (bounds[0] != length or self.is_tight(both, length, 1)):
            index = self.index(both, bound := bounds[0])
            if bound in self.lengths and gap >= 0 and length != f"{bound}-1":
                end = Guess(span(a, index.options[0].partition("..")[2][:-1]), *index.options)
                return [[f"{a}: ", index], [f"{b}: ", end]]
            if name:  # the rules on a graph must know its vertices, so their bounds carry no ?
                index = Guess(*(each.replace("?", "") for each in index.options))
                self.vertices[bound] = length
                self._graph_rules(name, pairs, bound, is_one_short=length == f"{bound}-1")
            return [[f"{a} {b}: ", index]]
        if gap >= 0 and min(flat(second)) < max(flat(first)):
            (usual,) = self.value(second)
            assert isinstance(usual, Guess)
            after = span(f"{a}+1" if gap else a, max(flat(second)))
            is_likely = bool(name) and len(flat(pairs)) > 3
            options = [after, *usual.options] if is_likely else [*usual.options, after]
            return [[f"{a}: ", *self.value(first)], [f"{b}: ", Guess(*options)]]
        return None

    def _graph_rules(self, name: str, graphs: Column, bound: str, is_one_short: bool) -> None:
        sizes = zip(graphs, self.bounds[bound], strict=True)
        is_connected = all(_joins(edges) == vertices - 1 for edges, vertices in sizes)
        if is_connected and is_one_short:
            self._rule(f"tree({name})", True)
            return
        if all(a != b for a, b in flat(graphs)):
            is_simple = all(len(set(map(frozenset, edges))) == len(edges) for edges in graphs)
            self._rule(f"simple({name})" if is_simple else f"no_loops({name})", True)
            self._rule(f"acyclic({name})", False)
        if is_connected:
            self._rule(f"connected({name})", False)

    def _rule(self, rule: str, is_likely: bool) -> None:
        self.rules.append(Guess(rule, "") if is_likely else Guess("", rule))


def columns_of(rows: Column) -> list[Column]:
    return [part(rows, at) for at in range(len(flat(rows)[0]))]


def _is_a_run(column: Column) -> bool:
    """Examples are often 1 2 3 4 5 for no reason."""
    return all(len({b - a for a, b in pairwise(case)}) <= 1 for case in column)


def _is_symmetric(grid: Sequence[Sequence[Any]]) -> bool:
    return list(map(tuple, grid)) == list(zip(*grid, strict=False))


def _joins(edges: Sequence[tuple[int, int]]) -> int:
    """How many of the edges join two parts that were apart."""
    parents: dict[int, int] = {}

    def root(vertex: int) -> int:
        while vertex in parents:
            above = parents[vertex]
            parents[vertex], vertex = parents.get(above, above), above
        return vertex

    for a, b in edges:
        if (one := root(a)) != (other := root(b)):
            parents[one] = other
    return len(parents)
