"""banrye: solve Korean coding-test problems, and find the smallest input that breaks a program.

The public Python surface is what this module exports, and `banrye.algo`.
"""

from banrye.base.errors import InputError

__version__ = "0.1.0"
__all__ = ["InputError", "__version__", "solve"]


def solve(problem: str | int, text: str | bytes, method: str | None = None) -> str:
    """The output that the site expects for the input `text`.

    `problem` is an id, a number, a title or the site's URL. A bad input raises `InputError`,
    and an unknown problem or method raises `ValueError`. A breach of a rule that is only
    assumed gives a `UserWarning`.

    >>> solve("boj-1158", "5 2")
    '<2, 4, 1, 5, 3>\\n'
    """
    import warnings

    from banrye.problems.catalogue import find

    solution = find(str(problem)).code.solve(text, method)
    for warning in solution.warnings:
        warnings.warn(warning.en, stacklevel=2)
    return solution.output
