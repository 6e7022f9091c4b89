"""Reading the parts of an input into fields, checking every bound on the way."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import cache
from typing import Any

from banrye.formats.numbers import parse_in_bulk, parse_rows_in_bulk
from banrye.formats.parts import Fields, Grid, Int, Line, Part, Records, Row
from banrye.formats.scanner import Scanner
from banrye.text import Text

_LONGEST_NUMBER = 30
_STRAY = 255

_INTEGER = Text("정수 {symbol}({bounds})", "an integer {symbol} ({bounds})")
_NTH = Text(
    "{count:,}개 중 {number:,}번째 값인 {value}", "{value} as value {number:,} of {count:,}"
)
_IN_ROW = Text("{count:,}행 중 {number:,}행의 {value}", "{value} in row {number:,} of {count:,}")


def read_part(scanner: Scanner, part: Part, fields: dict[str, Any]) -> None:
    """Add the fields of `part`, whose sizes and bounds may depend on those read before."""
    match part:
        case Line():
            _read_line(scanner, part, fields)
        case Row(packed=True):
            fields[part.name] = _read_digits(
                scanner, part.value, fields[part.length.name], fields, None
            )
        case Row():
            count = fields[part.length.name]
            fields[part.name] = _in_bulk(scanner, part.value, fields, count) or _read_values(
                scanner, [part.value] * count, fields
            )
        case Grid():
            height, width = fields[part.rows.name], fields[part.columns.name]
            fields[part.name] = _grid_in_bulk(scanner, part, fields) or [
                _read_digits(scanner, part.value, width, fields, (number, height))
                if part.packed
                else _read_values(scanner, [part.value] * width, fields, (number, height))
                for number in range(1, height + 1)
            ]
        case Records():
            count = fields[part.length.name]
            fields[part.name] = [
                tuple(_read_values(scanner, part.items, fields, (number, count)))
                for number in range(1, count + 1)
            ]


def _read_line(scanner: Scanner, line: Line, fields: dict[str, Any]) -> None:
    start = scanner.skip_space()
    tokens = scanner.line(len(line.items), lambda position: _wanted(line.items[position], {}))
    for item in line.in_order_of_need():
        position = line.items.index(item)
        value = _integer(tokens[position])
        if value is None or value not in item.allowed(fields):
            raise scanner.error_at(scanner.place(start, position), _wanted(item, fields))
        fields[item.name] = value


def _read_values(
    scanner: Scanner, specs: Sequence[Int], fields: Fields, row: tuple[int, int] | None = None
) -> list[int]:
    def wanted(position: int) -> Text:
        return _wanted_in_line(specs[position], fields, position, len(specs), row)

    start = scanner.skip_space()
    tokens = scanner.line(len(specs), wanted, wraps=row is None)
    allowed = {spec: spec.allowed(fields) for spec in set(specs)}
    values = []
    for position, (spec, token) in enumerate(zip(specs, tokens, strict=True)):
        value = _letter(token, spec.letters) if spec.letters else _integer(token)
        if value is None or value not in allowed[spec] or (spec.nonzero and value == 0):
            raise scanner.error_at(scanner.place(start, position), wanted(position))
        values.append(value)
    return values


def _read_digits(
    scanner: Scanner, spec: Int, count: int, fields: Fields, row: tuple[int, int] | None
) -> bytes:
    def wanted(position: int) -> Text:
        return _wanted_in_line(spec, fields, position, count, row)

    start = scanner.skip_space()
    cells = scanner.line(count, wanted, packed=True)
    digits = (cells if isinstance(cells, str) else "".join(cells)).encode("ascii", "replace")
    values = digits.translate(_values_of(spec.letters or "0123456789", spec.allowed(fields)))
    if (position := values.find(_STRAY)) >= 0:
        place = scanner.place(start, position, packed=True)
        raise scanner.error_at(place, wanted(position), packed=True)
    return values


@cache
def _values_of(letters: str, allowed: range) -> bytes:
    """A table from each byte to the value that it spells."""
    values = {ord(letters[value]): value for value in allowed}
    return bytes(values.get(byte, _STRAY) for byte in range(256))


def _in_bulk(scanner: Scanner, spec: Int, fields: Fields, count: int) -> Sequence[int] | None:
    """The rest of the input, if it is many values and plainly right. Errors take the slow way."""
    if spec.nonzero:
        return None
    values = parse_in_bulk(scanner.text, scanner.offset, count, spec.allowed(fields))
    if values is not None:
        scanner.offset = len(scanner.text)
    return values


def _grid_in_bulk(scanner: Scanner, grid: Grid, fields: Fields) -> list[array[int]] | None:
    shape, allowed = (fields[grid.rows.name], fields[grid.columns.name]), grid.value.allowed(fields)
    rows = None if grid.packed else parse_rows_in_bulk(scanner.text, scanner.offset, shape, allowed)
    if rows is not None:
        scanner.offset = len(scanner.text)
    return rows


def _letter(token: str, letters: str) -> int | None:
    return letters.index(token) if len(token) == 1 and token in letters else None


def _integer(token: str) -> int | None:
    # Stricter than int(), which also takes 1_000 and the digits of other scripts.
    digits = token[1:] if token[0] in "+-" else token
    if digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER:
        return int(token)
    return None


def _wanted(spec: Int, fields: Fields) -> Text:
    bounds = spec.describe()
    if spec.letters:
        return Text("글자 {bounds}", "a letter {bounds}").fill(bounds=bounds)
    if spec.is_dependent and fields:
        allowed = spec.allowed(fields)
        bounds += f": {allowed[0]:,}..{allowed[-1]:,}"
    return _INTEGER.fill(symbol=spec.symbol, bounds=bounds)


def _wanted_in_line(
    spec: Int, fields: Fields, position: int, count: int, row: tuple[int, int] | None
) -> Text:
    value = _NTH.fill(value=_wanted(spec, fields), number=position + 1, count=count)
    return value if row is None else _IN_ROW.fill(value=value, number=row[0], count=row[1])
