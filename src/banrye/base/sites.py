"""What differs between the sites. Nothing else asks which site a problem is from."""

from collections.abc import Mapping
from typing import NamedTuple


class Limits(NamedTuple):
    """The site's base limits, which are those for C and C++."""

    seconds: float
    memory_mb: float


class Site(NamedTuple):
    """`time` and `stack_mb` are by family of language. With no `time`, BOJ's allowances apply.

    `names` are what people type for it, `url` takes a problem's number, and `link` finds one.
    `label` starts the answer to each of several cases. `limits` are for a problem that gives none.
    """

    title: str = ""
    names: tuple[str, ...] = ()
    url: str = ""
    link: str = "(?!)"
    levels: str = ""
    label: str = ""
    limits: Limits = Limits(seconds=2, memory_mb=256)
    calls_functions: bool = False
    main_class: str | None = None
    has_java_11: bool = True
    time: Mapping[str, float] | None = None
    stack_mb: Mapping[str, int] = {}
    banned_modules: tuple[str, ...] = ()
    banned_calls: tuple[str, ...] = ()
    offers_pypy: bool = True


SITES = {
    "boj": Site(
        "Baekjoon Online Judge",
        ("boj", "baekjoon", "백준"),
        "https://www.acmicpc.net/problem/{number}",
        r"(?:acmicpc\.net/problem|boj\.kr|icpc\.me)/([0-9]{1,9})\b",
        levels="Bronze|Silver|Gold|Platinum",
        main_class="Main",
    ),
    "programmers": Site(
        "Programmers",
        ("programmers", "프로그래머스", "pgs"),
        "https://school.programmers.co.kr/learn/courses/30/lessons/{number}",
        r"programmers\.co\.kr/learn/courses/[0-9]+/lessons/([0-9]{1,9})\b",
        levels="[0-5]",
        limits=Limits(seconds=10, memory_mb=2048),
        calls_functions=True,
        has_java_11=False,
        main_class="Solution",
        time={},
        offers_pypy=False,
    ),
    "swea": Site(
        "SW Expert Academy",
        ("swea",),
        levels="D[1-8]|Mock",
        label="#{case} ",
        main_class="Solution",
        time={"python": 5},
        # The site gives 1 MB, but a Java frame is larger until the JIT has compiled its method, so
        # 10,000 calls deep passes there and only sometimes here.
        stack_mb={"c": 1, "java": 2},
        banned_modules=("os", "sys"),
        banned_calls=("eval", "open"),
        offers_pypy=False,
    ),
}


def site_named(name: str) -> Site:
    return SITES.get(name, Site())
