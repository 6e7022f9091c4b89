"""`solve` and `gen` where the problem is not built in, and so runs a pack's programs."""

from collections.abc import Callable

from banrye.cli.screen import progress
from banrye.judge.library import Library
from banrye.packs.index import Listed
from banrye.packs.outside import OutsideSubject
from banrye.problems.catalogue import Entry
from banrye.text import Text

_WORKING = Text(
    "문제 묶음의 프로그램을 빌드하고 돌리는 중", "building and running the pack's programs"
)


def find_outside(name: str) -> Entry | OutsideSubject:
    library = Library()
    found = library.find(name)
    return library.outside(found) if isinstance(found, Listed) else found


def with_progress(work: Callable[[], str]) -> str:
    with progress() as show:
        show(_WORKING)
        return work()
