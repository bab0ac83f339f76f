"""Sharing work between the processor's cores.

Helpers are forked, so they already have the archive and need be sent nothing. Where forking is
not safe, as on Windows and macOS or beside other threads, this process does all of the work.
"""

import gc
import mmap
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Generic, Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_BATCHES = 256  # at most, so that a batch's number is one byte
_MOST_HELPERS = 7
_MEMORY = 700_000_000  # bytes in all. A helper may come to hold its own copy of this process.


class SharedWork(Generic[T, R]):
    """Starts on the other cores at once. `results` joins in on this one.

    `each_helper` is how many items make it worth starting a helper, and `busy` is how many of the
    other cores have work already.
    """

    def __init__(
        self, work: Callable[[T], R], items: Sequence[T], each_helper: int = 1, busy: int = 0
    ) -> None:
        size = len(items) // _BATCHES + 1
        self._work = work
        self._batches = [items[at : at + size] for at in range(0, len(items), size)]
        self._helpers: list[tuple[BaseProcess, Connection]] = []
        # The queue is a pipe, from which whoever is free reads the next number.
        self._queue, filling = os.pipe()
        os.write(filling, bytes(range(len(self._batches))))
        os.close(filling)
        for _ in range(min(_possible_helpers(busy), len(items) // each_helper)):
            forking = multiprocessing.get_context("fork")
            ours, theirs = forking.Pipe(duplex=False)
            helper = forking.Process(target=self._help, args=(os.getpid(), ours, theirs))
            helper.start()
            theirs.close()
            self._helpers.append((helper, ours))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.read(self._queue, _BATCHES)  # so that, after a failure, helpers find nothing left
        os.close(self._queue)
        for helper, connection in reversed(self._helpers):
            connection.close()
            helper.join()

    def results(self) -> list[R]:
        """In the order of the items. What a helper failed at is done again, to fail here."""
        done: dict[int, list[R]] = {}
        while taken := os.read(self._queue, 1):
            done[taken[0]] = self._do(taken[0])
        for _, connection in self._helpers:
            with suppress(EOFError, OSError):
                done |= connection.recv()
        numbers = range(len(self._batches))
        return list(chain.from_iterable(done.get(n) or self._do(n) for n in numbers))

    def _do(self, number: int) -> list[R]:
        return [self._work(item) for item in self._batches[number]]

    def _help(self, parent: int, parents_end: Connection, connection: Connection) -> None:
        parents_end.close()
        gc.freeze()  # or looking the parent's objects over would copy them all
        done: dict[int, list[R]] = {}
        with suppress(Exception, KeyboardInterrupt):
            while os.getppid() == parent and (taken := os.read(self._queue, 1)):
                done[taken[0]] = self._do(taken[0])
            connection.send(done)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _possible_helpers(busy: int) -> int:
    if sys.platform != "linux" or threading.active_count() > 1:
        return 0
    pages_in_memory = int(Path("/proc/self/statm").read_text().split()[1])
    copies = _MEMORY // (pages_in_memory * mmap.PAGESIZE)
    return min(cores() - 1 - busy, copies - 1, _MOST_HELPERS)
