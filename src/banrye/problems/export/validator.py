"""A package's validators, which are our real reader, writer and comparison."""

from banrye.problems.catalogue import Entry
from banrye.problems.export.standalone import standalone

_MAIN = """\
import sys

from banrye.base.errors import UsageError
from banrye.problems.catalogue import find

VALID, INVALID = 42, 43
form, text = find({id!r}).code.format, sys.stdin.buffer.read().decode(errors="replace")
try:
    case, warnings = form.read(text)
    faults = [each.en for each in warnings]
    if form.write(case) != text:
        faults.append("Its spaces, line ends or digits are not as the format writes them.")
except UsageError as error:
    faults = [str(error)]
sys.stderr.buffer.write("".join(f"{{fault}}\\n" for fault in faults).encode())
sys.exit(INVALID if faults else VALID)
"""
_CHECK = """\
import sys

from banrye.problems.catalogue import find
from banrye.problems.subjects import Test
from banrye.problems.subjects.matching import match

with open(sys.argv[1], "rb") as given, open(sys.argv[2], "rb") as answer:
    test = Test("", given.read(), answer.read())
sys.exit(43 if match(find({id!r}).code, test, sys.stdin.buffer.read()) == "WA" else 42)
"""


def checker_source(entry: Entry) -> str:
    return standalone(entry, _CHECK.format(id=entry.id))


def validator_source(entry: Entry) -> str:
    return standalone(entry, _MAIN.format(id=entry.id))
