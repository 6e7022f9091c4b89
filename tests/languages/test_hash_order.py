import pytest

from banrye.languages.python.hash_order import may_show_hash_order
from banrye.languages.python.source import tree_of

STEADY = [
    "for key, value in counts.items(): print(key)",
    "seen = {(0, 0)}\nif at not in seen: seen.add(at)\nprint(len(seen))",
    "print(len(set(words)), word in {'a', 'b'})",
]
UNSTEADY = [
    "for word in set(words): print(word)",
    "left = set(words)\nprint(left.pop())",
    "left = {w for w in words}\nprint(*left)",
    "left = set(words)\nother = left\nprint(*other)",
    "a = b = set(words)\nprint(*a)",
    "left = set(words)\nshow(left)",
    "near = defaultdict(set)",
    "near[0] = set(words)",
    "print(*(a.keys() - b.keys()))",
    "both = a.keys()\nprint(*(both & b))",
    "print(hash('a'))",
]


@pytest.mark.parametrize("source", STEADY + UNSTEADY)
def test_only_a_set_whose_order_can_be_seen_counts(source):
    assert may_show_hash_order(tree_of(source)) == (source in UNSTEADY)
