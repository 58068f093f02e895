"""The warm host for Python: runs the solution again and again in one interpreter.

Each test gets a new `__main__` and new standard streams over real file descriptors. What a
solution can change in the modules that it imports is put back afterwards.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import importlib
import os
import sys
import types
from contextlib import suppress
from typing import NoReturn

REQUESTS, REPLIES, GO, DONE, SAVED_INPUT, SAVED_OUTPUT, FIRST_FREE_FD = range(3, 10)


class Halted(BaseException):
    """Raised by `os._exit`, with the status and the length of the output so far."""


def halt(status: int) -> NoReturn:
    raise Halted(status, os.fstat(SAVED_OUTPUT).st_size)


def names_in(code: types.CodeType) -> set[str]:
    inner = [names_in(item) for item in code.co_consts if isinstance(item, types.CodeType)]
    return set(code.co_names).union(*inner)


def preload(code: types.CodeType, source: bytes) -> list[types.ModuleType]:
    """Imports what the solution imports, so that each module's clean state can be saved."""
    modules: list[types.ModuleType] = [builtins, sys]
    words = [line.replace(b",", b" ").replace(b";", b" ").split() for line in source.splitlines()]
    imports = [line[: 2 if line[0] == b"from" else None] for line in words if b"import" in line]
    for name in sorted(names_in(code) - {"sys", "builtins"}):
        if any(name.encode() in line for line in imports):
            with suppress(ImportError):
                modules.append(importlib.import_module(name))
    return modules


def give_input(data: bytes) -> None:
    os.closerange(FIRST_FREE_FD, FIRST_FREE_FD + 8)
    os.dup2(SAVED_INPUT, 0)
    os.dup2(SAVED_OUTPUT, 1)
    os.pwrite(0, data, 0)
    os.ftruncate(0, len(data))
    os.lseek(0, 0, os.SEEK_SET)
    os.ftruncate(1, 0)


def wait_for_threads() -> None:
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        while others := [t for t in threading.enumerate()[1:] if not t.daemon]:
            others[0].join()


def run(code: types.CodeType) -> tuple[int, bytes]:
    """Does what the interpreter does from start to exit, and gives the status and output."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    stdin = open(0, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    stdout = open(1, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    status, length = 0, None
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as request:
        status = (
            request.code & 255 if isinstance(request.code, int) else int(request.code is not None)
        )
    except Halted as halted:
        status, length = halted.args
    except BaseException:  # noqa: BLE001
        status = 1
    wait_for_threads()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, stdout):
        with suppress(Exception):
            stream.flush()
    vars(module).clear()
    vars(sys).update(stdin=None, stdout=None)
    return status, os.pread(SAVED_OUTPUT, os.fstat(SAVED_OUTPUT).st_size, 0)[:length]


def serve(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    sys.argv = [path]
    vars(os)["_exit"] = halt
    saved = [(vars(module), dict(vars(module))) for module in preload(code, source)]
    recursion_limit = sys.getrecursionlimit()
    while size := os.read(GO, 4):
        request = os.pread(REQUESTS, int.from_bytes(size, "little"), 0)
        end = 0
        while end < len(request):
            start = end + 4
            end = start + int.from_bytes(request[end:start], "little")
            give_input(request[start:end])
            status, output = run(code)
            for names, clean in saved:
                names.update(clean)
                if len(names) != len(clean):
                    for added in names.keys() - clean.keys():
                        del names[added]
            sys.setrecursionlimit(recursion_limit)
            gc.enable()
            os.write(
                REPLIES, status.to_bytes(4, "little") + len(output).to_bytes(4, "little") + output
            )
        os.write(DONE, b".")


# The solution is about to become `__main__`. Without this reference, our globals would go.
HOST = sys.modules["__main__"]
# Our own copy of the built-in names, which a solution's changes do not reach.
vars(HOST).update({name: value for name, value in vars(builtins).items() if name[0] != "_"})
serve(sys.argv[1])
