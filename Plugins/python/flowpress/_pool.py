"""The workers of this process."""

from __future__ import annotations

import atexit
import os
import threading

from ._messages import Error
from ._program import program
from ._worker import Answer, Worker, WorkerDied, request_line


class Pool:
    """Starts workers as threads need them, up to one for each core, and keeps them for later calls."""

    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self._turns = threading.BoundedSemaphore(os.cpu_count() or 1)
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._all: set[Worker] = set()

    def run(self, arguments: list[str], source: str | bytes, folder: str = os.curdir) -> Answer:
        """Runs a command in a folder, by default the current one."""
        request = request_line(arguments, source)
        with self._turns:
            try:
                return self._ask(self._take(folder), request)
            except WorkerDied:
                # It may have been killed while it was idle, so a new one gets a try.
                worker = self._start(folder)
            try:
                return self._ask(worker, request)
            except WorkerDied:
                raise Error(f"flowpress ended on this input, with status {worker.process.returncode}") from None

    def stop_idle(self) -> None:
        while worker := self._pop_idle():
            self._stop(worker)

    def disown_all(self) -> None:
        """For a forked child, in which the other threads and what they held are gone."""
        for worker in self._all:
            worker.disown()
        self._reset()

    def _ask(self, worker: Worker, request: bytes) -> Answer:
        try:
            answer = worker.ask(request)
        except BaseException:
            # After an interruption, its answer would go to the next call.
            self._stop(worker)
            raise
        with self._lock:
            self._idle.append(worker)
        return answer

    def _take(self, folder: str) -> Worker:
        # Relative paths and the project file depend on the folder that a worker was started in.
        while worker := self._pop_idle():
            if worker.is_in(folder):
                return worker
            self._stop(worker)
        return self._start(folder)

    def _pop_idle(self) -> Worker | None:
        with self._lock:
            return self._idle.pop() if self._idle else None

    def _start(self, folder: str) -> Worker:
        # A fork in the middle of this would keep the new process's ends open, and its start would never be reported.
        with starting:
            worker = Worker(program(), folder)
            self._all.add(worker)
        return worker

    def _stop(self, worker: Worker) -> None:
        worker.stop()
        self._all.discard(worker)


starting: threading.Lock = threading.Lock()
pool: Pool = Pool()
atexit.register(pool.stop_idle)
os.register_at_fork(before=starting.acquire, after_in_parent=starting.release, after_in_child=starting.release)
os.register_at_fork(after_in_child=pool.disown_all)
