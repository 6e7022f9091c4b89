"""Which problem a file solves, going by its path, header comment and class name.

Judging against the wrong problem is worse than asking, so any doubt makes a placement uncertain.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from banrye.judge.clues import Clue, Number, Strength, read_class_name, read_header, read_name
from banrye.judge.wording import ELSEWHERE, Title, looks_like_title
from banrye.text import Text, printable

_FOLDERS_READ = 12

_FILE = Text("파일 이름", "the file name")
_HEADER = Text("첫머리 주석", "the header comment")
_CLASS = Text("클래스 이름", "the class name")
_FOLDER = Text("폴더 이름", "a folder's name")

_BY_NUMBER = Text("{where}의 {number}", "{number} in {where}")
_BY_TITLE = Text("{where}의 '{title}'", "'{title}' in {where}")
_CONFLICT = Text("{first}, 그러나 {second}", "{first}, but {second}")
_UNKNOWN_NUMBER = Text(
    "{where}에 적힌 {number}번 문제는 목록에 없습니다",
    "{where} names problem {number}, which is not in the catalogue",
)
_UNKNOWN_TITLE = Text(
    "{where}에 적힌 '{title}' 문제는 목록에 없습니다",
    "{where} names '{title}', which is not in the catalogue",
)
_OTHER_SITE = Text(
    "경로나 주석으로 보아 백준이나 SWEA의 문제가 아닙니다",
    "the path or the header names a site other than BOJ and SWEA",
)
_NO_CLUE = Text(
    "경로와 첫머리 주석에서 문제 번호나 아는 제목을 찾지 못했습니다",
    "neither the path nor the header has a problem's number or a title that we know",
)


class Known(Protocol):
    def numbered(self, number: int) -> Sequence[str]:
        """Ids such as `boj-2206` with that number, built-in ones first."""

    def titles(self) -> Mapping[str, Sequence[str]]:
        """The ids of built-in problems, by `catalogue.folded` title or alias."""

    def is_builtin(self, problem_id: str) -> bool: ...


class Placement(NamedTuple):
    """`candidates` are best first. `certain` needs a single one, by number, with no conflict."""

    candidates: list[str]
    certain: bool
    reason: Text


class _Numbered(NamedTuple):
    """A number and where it stands. A `firm` one needs nothing else to back it."""

    value: int
    where: Text
    firm: bool

    @property
    def reason(self) -> Text:
        return _BY_NUMBER.fill(number=self.value, where=self.where)


class _Titled(NamedTuple):
    title: Title
    where: Text

    @property
    def reason(self) -> Text:
        wording = _BY_TITLE if self.title.ids else _UNKNOWN_TITLE
        return wording.fill(title=printable(self.title.text, 40), where=self.where)


class _Clues(NamedTuple):
    file: Clue
    header: Clue
    java_class: Clue
    folders: list[Clue]  # nearest first


def place(parts: Sequence[str], source: str, known: Known) -> Placement:
    """`parts` are the components of the file's absolute path, with its name last."""
    clues = _read(parts, source, known.titles())
    site, site_disputed = _site(clues)
    if site == ELSEWHERE:
        return Placement([], False, _OTHER_SITE)
    numbers = _own_numbers(clues, site, known)
    titled = _own_title(clues)
    if not any(number.firm for number in numbers):
        in_folder, titled = _ask_folders(clues, titled, site, known)
        if titled and not titled.title.ids and not numbers:
            return Placement([], False, titled.reason)
        numbers = numbers + in_folder if _is_numbered(clues.file) else in_folder + numbers
    elif not _is_numbered(clues.file):
        # A header or a class name is often left over from the file that this one was copied from.
        numbers += [number for number in _ask_folders(clues, titled, site, known)[0] if number.firm]
    if numbers:
        placement = _by_number(numbers, titled, site, known)
        return placement._replace(certain=placement.certain and not site_disputed)
    if titled:
        own_site = clues.file.site or clues.header.site
        if ids := _on_site(titled.title.ids, own_site):
            return Placement(ids, False, titled.reason)
    return Placement([], False, _NO_CLUE)


def _read(parts: Sequence[str], source: str, titles: Mapping[str, Sequence[str]]) -> _Clues:
    *folders, name = parts or [""]
    for index, folder in enumerate(folders[:4]):
        if folder in ("home", "Users"):  # an account may be called anything
            folders = folders[index + 2 :]
            break
    stem, _, extension = name.rpartition(".")
    has_extension = extension[:1].isalpha() and extension.isascii() and len(extension) <= 4
    return _Clues(
        read_name(stem if stem and has_extension else name, titles),
        read_header(source, titles),
        read_class_name(source, titles),
        [read_name(folder, titles) for folder in reversed(folders[-_FOLDERS_READ:])],
    )


def _site(clues: _Clues) -> tuple[str | None, bool]:
    """The site, and whether the path and the source disagree on it."""
    in_path = next((clue.site for clue in (clues.file, *clues.folders) if clue.sites), None)
    in_source = clues.header.site or clues.java_class.site
    disputed = bool(in_path and in_source and in_path != in_source)
    if clues.file.site or (in_path and in_source == ELSEWHERE):
        return in_path, disputed
    return in_source or in_path, disputed


def _on_site(ids: Iterable[str], site: str | None) -> list[str]:
    return [problem_id for problem_id in ids if site in (None, problem_id.partition("-")[0])]


def _is_builtin(number: Number, known: Known) -> bool:
    return any(map(known.is_builtin, known.numbered(number.value)))


def _is_numbered(clue: Clue) -> bool:
    return any(number.strength > Strength.STRAY for number in clue.numbers)


def _likeliest(clue: Clue) -> list[Number]:
    """Drops what looks like a date or a user's name when there is something better."""
    bar = min(max((number.strength for number in clue.numbers), default=0), Strength.PLAIN)
    return [number for number in clue.numbers if number.strength >= bar]


def _own_numbers(clues: _Clues, site: str | None, known: Known) -> list[_Numbered]:
    found = []
    for clue, where in ((clues.file, _FILE), (clues.header, _HEADER), (clues.java_class, _CLASS)):
        for number in _likeliest(clue):
            builtin = _is_builtin(number, known)
            if number.strength == Strength.STRAY:
                if builtin or (clue is clues.file and site):
                    found.append(_Numbered(number.value, where, False))
                continue
            firm = number.strength > Strength.DATE or bool(site and not clue.own_words)
            found.append(_Numbered(number.value, where, firm))
    # A firm number silences the doubtful ones, except one that the file is named after.
    if any(number.firm for number in found):
        return [n for n in found if n.firm or (n.where == _FILE and _is_numbered(clues.file))]
    return found


def _own_title(clues: _Clues) -> _Titled | None:
    for clue, where in ((clues.file, _FILE), (clues.header, _HEADER), (clues.java_class, _CLASS)):
        if clue.title:
            return _Titled(clue.title, where)
    return None


def _ask_folders(
    clues: _Clues, titled: _Titled | None, site: str | None, known: Known
) -> tuple[list[_Numbered], _Titled | None]:
    """The numbers of the nearest folder that names a problem, and the nearest title."""
    nearer_words = list(clues.file.own_words)
    for depth, folder in enumerate(clues.folders):
        spelled = "".join(folder.own_words)
        unexplained = [word for word in nearer_words if word not in spelled]
        numbers = [
            _Numbered(number.value, _FOLDER, _is_firm(number, folder, site) and not unexplained)
            for number in _likeliest(folder)
            if _names_problem(number, folder, depth == 0 and not unexplained, known)
        ]
        if numbers or folder.title:
            if titled:
                vouched = {_number_of(problem_id) for problem_id in titled.title.ids}
                solid = max((n.strength for n in folder.numbers), default=0) >= Strength.PLAIN
                return [
                    number._replace(firm=solid or str(number.value) in vouched)
                    for number in numbers
                    if str(number.value) in vouched or (solid and depth == 0) or folder.title
                ], titled
            if looks_like_title(unexplained):
                where = _FILE if unexplained[0] in clues.file.own_words else _FOLDER
                return [], _Titled(Title(" ".join(unexplained), ()), where)
            return numbers, _Titled(folder.title, _FOLDER) if folder.title else None
        nearer_words += folder.own_words
    return [], titled


def _names_problem(number: Number, folder: Clue, holds_only_this: bool, known: Known) -> bool:
    """Folders are named after dates and people far more often than files are."""
    if number.strength >= Strength.PLAIN:
        return True
    if number.strength == Strength.MONTH:
        return holds_only_this or _is_builtin(number, known)
    if number.strength == Strength.DATE and not folder.title:
        return holds_only_this and not 2010 <= number.value <= 2035
    return bool(folder.title) and _is_builtin(number, known)


def _is_firm(number: Number, folder: Clue, site: str | None) -> bool:
    if number.strength == Strength.LABELLED:
        return True
    if number.strength == Strength.MONTH:
        return bool(site)
    # `team-2346` is not a problem's folder, where `2346` and `2346. 풍선` are.
    return number.strength == Strength.PLAIN and not any(map(str.isascii, folder.own_words))


def _number_of(problem_id: str) -> str:
    return problem_id.rpartition("-")[2]


def _by_number(
    numbers: list[_Numbered], titled: _Titled | None, site: str | None, known: Known
) -> Placement:
    first = numbers[0]
    by_title = list(titled.title.ids) if titled else []
    ids = _on_site(known.numbered(first.value), site)
    agreed = [problem_id for problem_id in by_title if _number_of(problem_id) == str(first.value)]
    rivals = [number for number in numbers if number.value != first.value]
    rival_ids = [i for rival in rivals for i in _on_site(known.numbered(rival.value), site)]
    if agreed:
        # The title outweighs a site that may only be the repository's name.
        certain = len(agreed) == 1 and agreed[0] in ids and not rivals
        candidates = agreed + rival_ids + ([] if agreed[0] in ids else ids)
    elif ids:
        # Both sites use most four-digit numbers, so a bare one settles only a built-in BOJ problem.
        site_settled = bool(site) or (known.is_builtin(ids[0]) and ids[0].startswith("boj-"))
        firm = any(number.firm for number in numbers)
        certain = firm and site_settled and len(ids) == 1 and not rivals and not titled
        candidates = ids + rival_ids + by_title if firm else by_title + ids + rival_ids
    else:
        return _despite_unknown(first, rivals, rival_ids, titled)
    reason = first.reason
    if rivals:
        reason = _CONFLICT.fill(first=reason, second=rivals[0].reason)
    elif titled and not agreed:
        reason = _CONFLICT.fill(first=reason, second=titled.reason)
    return Placement(list(dict.fromkeys(candidates)), certain, reason)


def _despite_unknown(
    number: _Numbered, rivals: list[_Numbered], rival_ids: list[str], titled: _Titled | None
) -> Placement:
    """`7569_토마토` is not our 토마토, but `17289_오큰수` is a slip and `1103_오큰수` a date."""
    if rival_ids and (not number.firm or rivals[0].where == number.where):
        reason = _CONFLICT.fill(first=number.reason, second=rivals[0].reason)
        return Placement(list(dict.fromkeys(rival_ids)), False, reason)
    if titled:
        digits = sorted(str(number.value))
        doubtful = not number.firm and not rivals and number.where != _FOLDER
        if ids := [i for i in titled.title.ids if doubtful or sorted(_number_of(i)) == digits]:
            return Placement(ids, False, titled.reason)
    return Placement([], False, _UNKNOWN_NUMBER.fill(number=number.value, where=number.where))
