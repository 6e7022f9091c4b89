"""Every problem that can be judged, by name or by the clues in a path."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from banrye.problems.catalogue import entries, find, folded
from banrye.problems.describing import details, summary
from banrye.subjects import Subject
from banrye.subjects.builtin import BuiltinSubject
from banrye.text import Language


class Library:
    def __init__(self) -> None:
        self._subjects: dict[str, Subject] = {}

    def subject(self, name: str) -> Subject:
        if name not in self._subjects:
            self._subjects[name] = BuiltinSubject(find(name))
        return self._subjects[name]

    def builtin_subjects(self) -> list[Subject]:
        return [self.subject(entry.id) for entry in entries()]

    def summaries(self, language: Language) -> list[dict[str, Any]]:
        return [summary(entry, language) for entry in entries()]

    def details(self, name: str, language: Language) -> dict[str, Any]:
        return details(find(name), language)

    def numbered(self, number: int) -> Sequence[str]:
        return [entry.id for entry in entries() if entry.number == number]

    def titles(self) -> Mapping[str, Sequence[str]]:
        return self._titles

    def is_builtin(self, problem_id: str) -> bool:
        return any(entry.id == problem_id for entry in entries())

    @cached_property
    def _titles(self) -> dict[str, list[str]]:
        titles: dict[str, list[str]] = {}
        for entry in entries():
            for title in dict.fromkeys(map(folded, entry.facts.names)):
                titles.setdefault(title, []).append(entry.id)
        return titles
