"""An answer validator, without which BAPCtools warns and `bt validate` fails."""

from collections.abc import Iterable
from hashlib import sha256

from banrye.problems.subjects import Test

_SCRIPT = r'''#!/usr/bin/env python3
"""An exported test must keep banrye's answer. One that is added later need only be tidy text."""

import re
import sys
from hashlib import sha256

ANSWERS = {
%s}

with open(sys.argv[1], "rb") as given:
    known = ANSWERS.get(sha256(given.read()).hexdigest()[:16])
answer = sys.stdin.buffer.read()
if known:
    valid = sha256(answer).hexdigest()[:16] == known
else:
    valid = answer.endswith(b"\n") and not re.search(rb"(?m)[^ -~\n]| $", answer)
sys.exit(42 if valid else 43)
'''


def answer_validator_source(tests: Iterable[Test]) -> str:
    return _SCRIPT % "".join(f'    "{_mark(t.input)}": "{_mark(t.answer)}",\n' for t in tests)


def _mark(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
