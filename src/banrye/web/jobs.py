"""Which worker does what, so that the server itself stays small and quick to answer.

A job runs the learner's code. Jobs go one at a time, so that none disturbs another's timing, to
one worker that keeps a `Service`. A question is answered at once, by another. Both kinds are kept.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from banrye.base.text import Text
from banrye.web.events import event_line
from banrye.web.workers import Caps, Worker

MAX_JOBS = 8  # running and waiting together
JOB_CAPS = Caps(memory_mb=2048, cpu_seconds=1800, seconds=3600)
# A question may wait for a reference solution, and for its compiler.
QUESTION_CAPS = Caps(memory_mb=512, cpu_seconds=10, seconds=120)
_MOST_QUESTIONS = 3  # at once, so that a slow one does not hold up the page
_MOST_KEPT_MB, _MOST_KEPT_FOR_JOBS_MB = 100, 400  # a worker that has grown past this is replaced

_WAITING = Text("앞의 작업 {count}개를 기다리는 중", "waiting behind {count} other job(s)")


class Jobs:
    def __init__(self) -> None:
        self._turn, self._questions = asyncio.Lock(), asyncio.Semaphore(_MOST_QUESTIONS)
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._judge: Worker | None = None
        self._is_closed = False
        self.count = 0

    async def close(self) -> None:
        self._is_closed = True
        await asyncio.gather(*map(self._end, list(self._workers)))

    async def events(self, order: dict[str, Any]) -> AsyncGenerator[bytes, None]:
        """Those of one job."""
        if self._turn.locked():
            yield event_line(progress=_WAITING.fill(count=self.count - 1)._asdict())
        async with self._turn:
            if self._judge and not self._judge.can_go_on(_MOST_KEPT_FOR_JOBS_MB):
                await self._end(self._judge)
                self._judge = None
            worker = self._judge = self._judge or await self._start("job")
            try:
                async with aclosing(worker.events(order, JOB_CAPS)) as events:
                    async for line in events:
                        yield line
            finally:
                await worker.cancel()
                if not worker.can_go_on(_MOST_KEPT_FOR_JOBS_MB):
                    await self._end(worker)

    async def answer(self, order: dict[str, Any], caps: Caps) -> bytes:
        """The one event that a question gets."""
        async with self._questions:
            while self._idle and not self._idle[-1].can_go_on(_MOST_KEPT_MB):
                await self._end(self._idle.pop())
            worker = self._idle.pop() if self._idle else await self._start("questions")
            (line,) = [each async for each in worker.events(order, caps)]
            if worker.can_go_on(_MOST_KEPT_MB):
                self._idle.append(worker)
            else:
                await self._end(worker)
            return line

    async def _start(self, purpose: str) -> Worker:
        self._workers.add(worker := await Worker.started(purpose))
        if self._is_closed:  # it then answers its order with an error
            await self._end(worker)
        return worker

    async def _end(self, worker: Worker) -> None:
        await worker.end()
        self._workers.discard(worker)
