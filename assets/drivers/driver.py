"""Mazescope runs this around a Python solution, to call it as the judge would.

Usage: driver.py NAME ENTRY, in a folder that holds solution.py. NAME is the solution's name in
messages. ENTRY is what to call, or empty if the solution is a whole program.

Each line on standard input asks for one run on case.txt. Python is slow to start, so every run is a
fork of this process: as fresh as a new one, and much quicker.
"""

import atexit
import contextlib
import ctypes
import json
import os
import signal
import sys
import threading
import traceback
from types import CodeType
from typing import Any, NoReturn

PR_SET_PDEATHSIG = 1  # A run must not outlive this process, even if Mazescope is killed.

# LeetCode supplies these. The built-in pow comes back last, since math's takes no modulus.
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from string import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from itertools import *
from functools import *
from operator import *
from typing import *
from collections import Counter, OrderedDict
from builtins import abs, pow
"""


def run_case(code: CodeType, names: dict[str, Any], entry: str) -> NoReturn:
    status = 0
    try:
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        os.dup2(os.open("case.txt", os.O_RDONLY), 0)
        sys.stdin = open(0, closefd=False)
        arguments = [json.loads(line) for line in sys.stdin] if entry else []
        exec(code, names)
        if entry:
            answer = eval(entry, names)(*arguments)
            # Marked, so that the solution's own prints do not matter.
            print(f"\nmazescope-answer {answer!r}", file=sys.__stdout__)
    except SystemExit as leaving:
        status = 1 if leaving.code else 0
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f" (line {frame.lineno})" for frame in frames if frame.filename == code.co_filename]
        print(f"\n{type(error).__name__}: {error}{''.join(lines[-1:])}", file=sys.stderr)
        status = 1
    # What an ordinary exit does for a solution, without the time that it takes to tear Python down.
    for thread in threading.enumerate()[1:]:
        if not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        with contextlib.suppress(Exception):
            getattr(stream, "flush")()
    os._exit(status)


def main() -> None:
    name, entry = sys.argv[1:]
    with open("solution.py", "rb") as source:
        try:
            code = compile(source.read(), name, "exec")
        except (SyntaxError, ValueError) as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)))

    if entry and not set(entry.split("().")) <= names_in(code):
        sys.exit(f"{name} does not define {entry.replace('()', '')}, which this problem calls")

    names: dict[str, Any] = {"__name__": "solution" if entry else "__main__"}
    if entry:
        exec(PRELUDE, names)
    if entry.startswith("Solution"):
        sys.setrecursionlimit(100_000)  # LeetCode raises it too.

    status = 0
    while True:
        print(f"\n{status} mazescope-ready", flush=True)
        if not os.read(0, 1):
            return
        child = os.fork()
        if child == 0:
            run_case(code, names, entry)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def names_in(code: CodeType) -> set[str]:
    inner = [names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


main()
