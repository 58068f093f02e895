"""The fork server for Python: each test runs in a copy of an interpreter that has run nothing.

This process may fork, so none of the solution's code ever runs in it. A child gives that right up
first, then runs the solution and leaves through the interpreter's own exit.
"""

from __future__ import annotations

import atexit
import ctypes
import gc
import importlib
import mmap
import os
import struct
import sys
from types import ModuleType

from boardfuzz_protocol import (
    FIRST_FILE,
    FOLDER,
    REQUESTS,
    SOLUTION,
    kind_of,
    load,
    names_in,
    own_modules,
    printed,
    reply,
    tests,
)

# Imported once, if the solution names them. A fixed list, since importing runs code.
COMMON = {"array", "bisect", "collections", "copy", "dataclasses", "decimal", "fractions"}
COMMON |= {"functools", "heapq", "itertools", "math", "queue", "random", "re", "string"}
COMMON |= {"threading", "typing"}
CORE = {"__main__", "builtins", "sys"}
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2

FILTER = bytes.fromhex(sys.argv[2])
CODE = load(SOLUTION)
INSTRUCTIONS = ctypes.create_string_buffer(FILTER)
PROGRAM = struct.pack("HP", len(FILTER) // 8, ctypes.addressof(INSTRUCTIONS))
prctl = ctypes.CDLL(None).prctl
prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_char_p]
# Shared with the child, which leaves the kind of its first uncaught exception here.
uncaught = mmap.mmap(-1, 1)


def note(error: BaseException | None) -> None:
    if error and not uncaught[0] and not isinstance(error, SystemExit):
        uncaught[0] = kind_of(error.__traceback__)


class Shortcut:
    """Saves half of a child's cost: that of taking apart what it got from the server.

    CPython clears `sys` last, when the solution's threads, exit handlers and objects are done with
    (`finalize_modules` in pylifecycle.c). This waits there, and then ends the process.
    """

    has_ended_well = False

    def __init__(self) -> None:
        self.modules = {name: module for name, module in sys.modules.items() if name not in CORE}
        self.leave = os._exit

    def spare_modules(self) -> None:
        for name in self.modules:
            sys.modules.pop(name, None)

    def __del__(self) -> None:
        if self.has_ended_well:
            self.leave(0)


def prepare() -> None:
    for name in sorted(names_in(CODE) & COMMON - own_modules().keys()):
        importlib.import_module(name)
    sys.excepthook = lambda _type, error, _trace: note(error)
    if "threading" in sys.modules:
        vars(sys.modules["threading"])["excepthook"] = lambda report: note(report.exc_value)
    # The solution will become `__main__`. Without this entry, our globals would go.
    sys.modules["boardfuzz_forker"] = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["__main__"].__file__ = SOLUTION
    if sys.implementation.name == "cpython":
        vars(sys)["boardfuzz_shortcut"] = Shortcut()
        atexit.register(lambda: vars(sys)["boardfuzz_shortcut"].spare_modules())
        # Or a child's collector would copy every page.
        gc.freeze()


def serve() -> None:
    """Returns only in a child."""
    for _ in tests():
        uncaught[0] = 0
        child = os.fork()
        if child == 0:
            if FILTER and prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, PROGRAM) != 0:
                os._exit(1)
            os.closerange(REQUESTS, FIRST_FILE)
            sys.path[0] = FOLDER
            return
        ending = os.waitpid(child, 0)[1]
        status = os.WEXITSTATUS(ending) if os.WIFEXITED(ending) else os.WTERMSIG(ending) << 8
        reply(status, uncaught[0], printed())
    os._exit(0)


prepare()
serve()
try:
    exec(CODE, vars(sys.modules["__main__"]))  # noqa: S102
except SystemExit as request:
    Shortcut.has_ended_well = request.code in (None, 0)
    raise
Shortcut.has_ended_well = True
