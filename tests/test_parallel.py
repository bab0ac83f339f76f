"""In a process of its own, since work is shared only where there are no other threads."""

import subprocess
import sys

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


def test_work_that_a_helper_drops_is_done_again_and_an_error_reaches_the_caller():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.stderr.count("Traceback") == 1
    assert done.stderr.endswith("ZeroDivisionError: division by zero\n")
