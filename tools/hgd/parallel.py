"""Slow jobs that run beside this process's own work."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any, TypeVar

R = TypeVar("R")

_MOST_HELPERS = 3  # Each may come to hold its own copy of the archive.

_jobs: list[Callable[[], Any]] = []  # in a helper


def _can_fork() -> bool:
    """It is not safe on macOS or beside other threads, and Windows has no such thing."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def meanwhile(jobs: Sequence[Callable[[], R]]) -> Iterator[Iterator[R]]:
    """Starts the jobs, and gives their results in order. Forked helpers need be sent nothing."""
    pool: Executor
    helpers = max(1, min(len(jobs), (os.cpu_count() or 1) - 1, _MOST_HELPERS))
    if _can_fork():
        pool = ProcessPoolExecutor(helpers, multiprocessing.get_context("fork"), _adopt, (jobs,))
        futures = [pool.submit(_do, number) for number in range(len(jobs))]
    else:
        pool = ThreadPoolExecutor(helpers)
        futures = [pool.submit(job) for job in jobs]
    try:
        yield _results(jobs, futures)
    finally:
        pool.shutdown(cancel_futures=True)


def _results(jobs: Sequence[Callable[[], R]], futures: Sequence[Future[R]]) -> Iterator[R]:
    """Rather than wait, this process does the jobs that no helper has begun, from the far end."""
    done = {n: jobs[n]() for n in reversed(range(len(jobs))) if futures[n].cancel()}
    for number, future in enumerate(futures):
        if number in done:
            yield done[number]
        elif isinstance(future.exception(), BrokenExecutor):  # killed, as for want of memory
            yield jobs[number]()
        else:
            yield future.result()


def _adopt(jobs: Sequence[Callable[[], Any]]) -> None:
    _jobs[:] = jobs
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or the helpers of a build that was killed would wait for ever."""
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
    os._exit(1)


def _do(number: int) -> Any:
    return _jobs[number]()
