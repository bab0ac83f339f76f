"""In a process of its own, since helpers are forked only where there are no other threads."""

import subprocess
import sys

import pytest

PROGRAM = """
import os, sys, threading, time
from functools import partial
from hgd.parallel import meanwhile

if sys.argv[1] == "threads":
    threading.Thread(target=time.sleep, args=[60], daemon=True).start()
slow = [partial(time.sleep, 0.1)] * 12
squaring = [partial(pow, number, 2) for number in range(5)]
with meanwhile([os.getpid, *slow, *squaring, os.getpid]) as results:
    time.sleep(0.05)
    first, *between, last = results
print(between[12:], first != os.getpid(), last == os.getpid())
with meanwhile([lambda: 1 / 0]) as results:
    list(results)
"""


@pytest.mark.parametrize("beside", ["nothing", "threads"])
def test_the_caller_joins_in_and_gets_results_in_order_or_the_error(beside):
    done = subprocess.run([sys.executable, "-c", PROGRAM, beside], capture_output=True, text=True)
    is_forked = beside == "nothing" and sys.platform == "linux"
    assert done.stdout == f"[0, 1, 4, 9, 16] {is_forked} True\n"
    assert done.stderr.endswith("ZeroDivisionError: division by zero\n")


def test_the_job_of_a_helper_that_is_killed_is_done_by_the_caller():
    program = """
import os, time
from hgd.parallel import meanwhile

caller = os.getpid()
with meanwhile([lambda: "done" if os.getpid() == caller else os._exit(9)] * 2) as results:
    time.sleep(0.2)
    print(*results)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("done done\n", "")
