"""A range of allowed values is never listed, however wide it is."""

from itertools import product

import pytest

from banrye.base.errors import UsageError
from banrye.inputs.formats.axes import without
from banrye.inputs.formats.editing import board_of, clicked
from banrye.inputs.formats.notation import read_notation
from banrye.inputs.formats.rules import read_rule
from banrye.inputs.formats.spans import Span
from banrye.inputs.formats.tokens import NotationError

SMALL = [(-3, 6, 1), (-5, 3, 1), (0, 5, 1), (-4, 0, 1), (2, 4, 1), (-7, 9, 3), (-6, 5, 2)]


@pytest.mark.parametrize("walk", [list, sorted, set, max, reversed])
def test_no_span_can_be_walked(walk):
    span = Span(-2, 3)
    for codes in (span, span[1:], span[3:].by_magnitude(9, False), span.by_magnitude(9, False)):
        with pytest.raises(TypeError):
            walk(codes)


def test_the_first_few_are_never_too_many():
    wide = Span(0, 10**18)
    for count in (len(wide), -1):
        with pytest.raises(OverflowError):
            wide.first(count)


@pytest.mark.parametrize("ends", SMALL)
def test_a_span_agrees_with_the_list_that_it_stands_for(ends):
    span, listed = Span(*ends), list(range(*ends))
    for code, count in product(range(-9, 11), (1, 3, 99)):
        assert (code in span) == (code in listed)
        assert (list(span.first(count)), list(span.last(count))) == (
            listed[:count],
            listed[-count:],
        )
        others = [e for e in listed if e > code] + [e for e in listed if e < code]
        assert span.following(code, count) == others[:count]
    for nonzero in (False, True):
        near = span.by_magnitude(4, nonzero)
        wanted = [code for code in listed if abs(code) <= 4 and (code or not nonzero)]
        assert [near[at] for at in range(len(near))] == sorted(wanted, key=lambda e: (abs(e), -e))
    assert Span(-(10**17), 10**17 + 1).by_magnitude(10**17, False)[-1] == -(10**17)


def test_a_click_steps_over_forbidden_values_and_gives_up_on_endless_ones():
    form = read_notation("N: 1..3\nA: N lines of 2 values 0..10^18")
    form.layout.rules = [
        read_rule(rule, form.layout, {}, None) for rule in ("A[0][0] % 7 == 0", "A[0][1] == 1")
    ]
    case = form.read("1\n0 1\n").case
    assert form.write(clicked(form, case, 0, 0)) == "1\n7 1\n"
    with pytest.raises(UsageError, match="would break a rule"):
        clicked(form, case, 0, 1)


def test_places_on_an_axis_too_long_to_draw():
    form = read_notation("N: 2..10^18\nK: 1..5\nP: K lines of (r c: 1..N)\nQ: K values 2..N")
    case = form.read(f"{10**18}\n1\n1 2\n2\n").case
    assert board_of(form, case) is None
    after = without(form.layout.fields, form.layout.codes(case), "N", range(2, 10**18))
    assert form.write(form.layout.decoded(after)) == "2\n1\n1 2\n2\n"


def test_a_bound_cannot_walk_a_list_that_is_only_being_measured():
    with pytest.raises(NotationError):
        read_notation("N: 10^18\nA: N values 1..2\nM: len(A) + max(A)")
