"""How many requests each caller has made in their minute, which begins with their first."""

import threading
import time
from collections import OrderedDict


class RequestCounts:
    """Flask-Limiter's store in memory starts a thread every few requests, and those race."""

    def __init__(self) -> None:
        self._minutes = OrderedDict[str, tuple[float, int]]()  # its end, and the count so far
        self._counting = threading.Lock()

    def add(self, caller: str) -> int:
        with self._counting:
            now = time.monotonic()
            while self._minutes and next(iter(self._minutes.values()))[0] <= now:
                self._minutes.popitem(last=False)  # they end in the order in which they began
            end, count = self._minutes.get(caller, (now + 60, 0))
            self._minutes[caller] = end, count + 1
            return count + 1
