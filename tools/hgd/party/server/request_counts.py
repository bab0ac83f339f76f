"""Where the rate limiter counts each caller's requests."""

import threading
import time

from limits.storage import Storage

_TIDY_EVERY = 60  # seconds


class RequestCounts(Storage):
    """The library's own `memory://` starts a thread every few requests, and those race."""

    STORAGE_SCHEME = ["counts"]  # noqa: RUF012  (as the library declares it)
    base_exceptions = ValueError

    def __init__(self, uri: str | None = None, **options: float | str | bool) -> None:
        super().__init__(uri)
        self._windows: dict[str, tuple[int, float]] = {}  # each one's count, and when it ends
        self._counting, self._tidied = threading.Lock(), time.time()

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._counting:
            if (now := time.time()) > self._tidied + _TIDY_EVERY:
                self._windows = {k: each for k, each in self._windows.items() if each[1] > now}
                self._tidied = now
            count, end = self._window(key)
            self._windows[key] = count + amount, end if count else now + expiry
            return count + amount

    def get(self, key: str) -> int:
        return self._window(key)[0]

    def get_expiry(self, key: str) -> float:
        return self._window(key)[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._windows = {}

    def clear(self, key: str) -> None:
        self._windows.pop(key, None)

    def _window(self, key: str) -> tuple[int, float]:
        count, end = self._windows.get(key, (0, 0.0))
        return (count, end) if end > time.time() else (0, time.time())
