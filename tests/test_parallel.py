"""In a process of its own, since work is shared only where there are no other threads."""

import subprocess
import sys

import pytest

PROGRAM = """
import os, time
from hgd.parallel import SharedWork

parent = os.getpid()

def square(number):
    time.sleep(0.001)
    if os.getpid() != parent and number > 300:
        os._exit(1)
    return number * number

with SharedWork(square, range(600)) as work:
    assert work.results() == [number * number for number in range(600)]
with SharedWork(lambda number: 1 / number, [1, 0, 2]) as work:
    time.sleep(0.1)
    work.results()
"""

COUNTING = """
import os, time
from hgd import parallel

def whose_turn(_):
    time.sleep(0.05)
    return os.getpid()

def processes(**options):
    with parallel.SharedWork(whose_turn, range(20), **options) as work:
        return len(set(work.results()))

parallel.cores = lambda: 3
print(processes(), processes(busy=1), processes(each_helper=21))
ballast = b"x" * (parallel._MEMORY // 2)
print(processes())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has helpers.")
def test_helpers_are_as_many_as_the_free_cores_the_work_and_the_memory_allow():
    done = subprocess.run([sys.executable, "-c", COUNTING], capture_output=True, text=True)
    assert done.stdout.split() == ["3", "2", "1", "1"]


def test_work_that_a_helper_drops_is_done_again_and_an_error_reaches_the_caller():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.stderr.count("Traceback") == 1
    assert done.stderr.endswith("ZeroDivisionError: division by zero\n")
