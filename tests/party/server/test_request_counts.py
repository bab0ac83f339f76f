from concurrent.futures import ThreadPoolExecutor

from hgd.party.server.request_counts import RequestCounts


def test_many_threads_lose_no_count_and_a_caller_starts_afresh_after_a_minute(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 1000.0)
    counts = RequestCounts()
    with ThreadPoolExecutor(12) as pool:
        given = [*pool.map(lambda _: counts.add("Ada"), range(600))]
    assert sorted(given) == [*range(1, 601)]
    monkeypatch.setattr("time.monotonic", lambda: 1059.0)
    assert (counts.add("Ada"), counts.add("Bo")) == (601, 1)
    monkeypatch.setattr("time.monotonic", lambda: 1061.0)
    assert (counts.add("Ada"), counts.add("Bo")) == (1, 2)
