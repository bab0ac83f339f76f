"""Slow jobs that run beside this process's own work."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any, TypeVar

R = TypeVar("R")

HELPERS = 2  # Each may come to hold its own copy of the archive.

_jobs: list[Callable[[], Any]] = []  # in a helper


def can_fork() -> bool:
    """It is not safe on macOS or beside other threads, and Windows has no such thing."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def meanwhile(jobs: Sequence[Callable[[], R]]) -> Iterator[Iterator[R]]:
    """Starts the jobs, and gives their results in order. Forked helpers need be sent nothing."""
    pool: Executor
    if can_fork():
        pool = ProcessPoolExecutor(HELPERS, multiprocessing.get_context("fork"), _adopt, (jobs,))
        results = pool.map(_do, range(len(jobs)))
    else:
        pool = ThreadPoolExecutor(HELPERS)
        results = pool.map(lambda job: job(), jobs)
    try:
        yield results
    finally:
        pool.shutdown(cancel_futures=True)


def _adopt(jobs: Sequence[Callable[[], Any]]) -> None:
    _jobs[:] = jobs
    os.nice(10)  # The parent's work is the longest, so it needs a whole core to itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or the helpers of a build that was killed would wait for ever."""
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
    os._exit(1)


def _do(number: int) -> Any:
    return _jobs[number]()
