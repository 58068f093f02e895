"""The fork server for Python: each test runs in a copy of an interpreter that has run nothing.

This process may fork, so none of the solution's code ever runs in it. A child gives that right up
first, then runs the solution and leaves through the interpreter's own exit.
"""

from __future__ import annotations

import ctypes
import gc
import importlib
import mmap
import os
import struct
import sys
from types import ModuleType

from boardfuzz_protocol import (
    FIRST_FREE_FD,
    REQUESTS,
    kind_of,
    load,
    names_in,
    printed,
    reply,
    tests,
)

# Imported once, if the solution names them. A fixed list, since importing runs code.
COMMON = {"array", "bisect", "collections", "copy", "dataclasses", "decimal", "fractions"}
COMMON |= {"functools", "heapq", "itertools", "math", "queue", "random", "re", "string"}
COMMON |= {"threading", "typing"}
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2

SOLUTION, FILTER = sys.argv[1], bytes.fromhex(sys.argv[2])
CODE = load(SOLUTION)
INSTRUCTIONS = ctypes.create_string_buffer(FILTER)
PROGRAM = struct.pack("HP", len(FILTER) // 8, ctypes.addressof(INSTRUCTIONS))
prctl = ctypes.CDLL(None).prctl
prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_char_p]
# Shared with the child, which leaves the kind of its first uncaught exception here.
uncaught = mmap.mmap(-1, 1)


def note(error: BaseException | None) -> None:
    if error and not uncaught[0] and not isinstance(error, SystemExit):
        uncaught[0] = kind_of(error.__traceback__, SOLUTION)


def prepare() -> None:
    for name in sorted(names_in(CODE) & COMMON):
        importlib.import_module(name)
    sys.argv = [SOLUTION]
    sys.excepthook = lambda _type, error, _trace: note(error)
    if "threading" in sys.modules:
        vars(sys.modules["threading"])["excepthook"] = lambda report: note(report.exc_value)
    # Or a child's collector would copy every page. PyPy has no such call.
    if hasattr(gc, "freeze"):
        gc.freeze()


def serve() -> None:
    """Returns only in a child."""
    for _ in tests():
        uncaught[0] = 0
        child = os.fork()
        if child == 0:
            if FILTER and prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, PROGRAM) != 0:
                os._exit(1)
            os.closerange(REQUESTS, FIRST_FREE_FD)
            return
        ending = os.waitpid(child, 0)[1]
        status = os.WEXITSTATUS(ending) if os.WIFEXITED(ending) else os.WTERMSIG(ending) << 8
        reply(status, uncaught[0], printed())
    os._exit(0)


prepare()
serve()
# The solution is about to become `__main__`. Without this entry, our globals would go.
sys.modules["boardfuzz_forker"] = sys.modules["__main__"]
sys.modules["__main__"] = ModuleType("__main__")
sys.modules["__main__"].__file__ = SOLUTION
exec(CODE, vars(sys.modules["__main__"]))  # noqa: S102
