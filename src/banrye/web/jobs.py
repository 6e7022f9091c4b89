"""Work that runs programs, one job at a time, each in a process of its own.

So the server stays small and quick to answer, and no job disturbs another's timing.
"""

import asyncio
import json
import subprocess
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

import anyio

from banrye.text import Text

MAX_JOBS = 8  # running and waiting together
_LONGEST_LINE = 1 << 26
_PATIENCE_SECONDS = 2

_WAITING = Text("앞의 작업 {count}개를 기다리는 중", "waiting behind {count} other job(s)")
_DIED = Text("작업이 도중에 끝났습니다.", "The job ended before it was done.")


def event_line(**event: object) -> bytes:
    return json.dumps(event).encode() + b"\n"


class Jobs:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._is_closed = False
        self.count = 0

    def close(self) -> None:
        self._is_closed = True
        if self._process and self._process.stdin:
            self._process.stdin.close()

    async def events(self, order: dict[str, Any]) -> AsyncGenerator[bytes, None]:
        """Lines of JSON: any number of {progress}, then one {result} or {error}."""
        if self._turn.locked():
            yield event_line(progress=_WAITING.fill(count=self.count - 1)._asdict())
        async with self._turn:
            if self._is_closed:
                return
            process = self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "banrye.web.worker"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                limit=_LONGEST_LINE,
            )
            assert process.stdin and process.stdout
            try:
                process.stdin.write(event_line(**order))
                async for line in process.stdout:
                    yield line
                    if not line.startswith(b'{"progress"'):
                        return
                yield event_line(error=_DIED._asdict())
            finally:
                process.stdin.close()  # the worker's signal to stop its programs and clean up
                with anyio.move_on_after(_PATIENCE_SECONDS, shield=True):
                    await process.wait()
                with suppress(ProcessLookupError):
                    process.kill()
