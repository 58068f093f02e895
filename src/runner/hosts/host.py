"""The warm host for Python: runs the solution again and again in one interpreter.

Each test gets a new `__main__` and new standard streams over real file descriptors. What a
solution can change in the modules that it imports is put back afterwards.
"""

from __future__ import annotations

import _thread
import atexit
import builtins
import gc
import importlib
import os
import sys
import types
from contextlib import suppress
from contextvars import Context
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, Callable, NoReturn  # noqa: UP035

from boardfuzz_protocol import (
    FOLDER,
    SOLUTION,
    kind_of,
    load,
    names_in,
    own_modules,
    printed,
    reply,
    tests,
)

# The status and the length of the output at each call of `os._exit`, in any thread.
halts: list[tuple[int, int]] = []
# The kind of each exception that was left uncaught.
uncaught: list[int] = []


class Halted(BaseException):
    """Unwinds a thread that has called `os._exit`."""


def halt(status: int) -> NoReturn:
    halts.append((status & 255, printed()))
    raise Halted


def note(error: BaseException | None) -> None:
    if error and not halts and not isinstance(error, SystemExit):
        uncaught.append(kind_of(error.__traceback__))


class OwnModules:
    """Imports the program's own modules anew for each test, from code that is compiled once."""

    def __init__(self) -> None:
        self.code = {name: load(path) for name, path in own_modules().items()}
        # With the packages that have no `__init__.py`.
        self.names = {
            name.rsplit(".", n)[0] for name in self.code for n in range(name.count(".") + 1)
        }

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.code:
            return None
        path = self.code[name].co_filename
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        if os.path.basename(path) == "__init__.py":
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: types.ModuleType) -> None:
        exec(self.code[module.__name__], vars(module))  # noqa: S102

    def forget(self) -> None:
        for name in self.names:
            sys.modules.pop(name, None)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def preload(names: set[str], source: bytes) -> list[types.ModuleType]:
    """Imports what the solution imports, so that each module's clean state can be saved."""
    modules: list[types.ModuleType] = [builtins, sys]
    words = [line.replace(b",", b" ").replace(b";", b" ").split() for line in source.splitlines()]
    imports = [line[: 2 if line[0] == b"from" else None] for line in words if b"import" in line]
    for name in sorted(names - {"sys", "builtins"}):
        if any(name.encode() in line for line in imports):
            with suppress(ImportError):
                modules.append(importlib.import_module(name))
    return modules


def resets(names: set[str]) -> list[Callable[[], object]]:
    """Calls that put back what is not a module's attribute, for a solution with these names."""
    calls: list[Callable[[], object]] = []

    def keep(owner: str, getter: str, setter: str) -> None:
        module = sys.modules.get(owner)
        if setter in names and hasattr(module, getter):
            value, put = getattr(module, getter)(), getattr(module, setter)
            calls.append(lambda: put(value))

    def keep_items(container: Any) -> None:  # noqa: ANN401
        clean = container.copy()
        fill = container.extend if isinstance(container, list) else container.update
        calls.extend([container.clear, lambda: fill(clean)])

    for setting in ("recursionlimit", "_int_max_str_digits", "switchinterval", "trace", "profile"):
        keep("sys", f"get{setting}", f"set{setting}")
    if "stack_size" in names:
        calls.append(lambda: _thread.stack_size(0))
    if "gc" in names:
        thresholds = gc.get_threshold()
        calls.extend([gc.enable, lambda: gc.set_threshold(*thresholds)])
    if names & {"seed", "setstate"} and "random" in sys.modules:
        calls.append(sys.modules["random"].seed)
    if "DefaultContext" in names and "decimal" in sys.modules:
        default = sys.modules["decimal"].DefaultContext
        digits, rounding = default.prec, default.rounding
        calls.append(lambda: setattr(default, "prec", digits))
        calls.append(lambda: setattr(default, "rounding", rounding))
    for owner, name in (("sys", "path"), ("os", "environ")):
        if name in names:
            keep_items(getattr(sys.modules[owner], name))
    if "warnings" in names and "warnings" in sys.modules:
        keep_items(sys.modules["warnings"].filters)
    return calls


def wait_for_threads() -> bool:
    """Waits as the interpreter does at exit, and tells whether any daemons are left."""
    threading = sys.modules.get("threading")
    ours = (threading.main_thread(), threading.current_thread()) if threading else ()
    while threading and (others := [it for it in threading.enumerate() if it not in ours]):
        awaited = [thread for thread in others if not thread.daemon]
        if not awaited:
            return True
        awaited[0].join()
    return False


def run(code: types.CodeType) -> tuple[int, bool]:
    """Acts as the interpreter, from start to exit. Gives the status, and if threads remain."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    stdin = open(0, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    stdout = open(1, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    status = 0
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as request:
        status = (
            request.code & 255 if isinstance(request.code, int) else int(request.code is not None)
        )
    except BaseException as error:  # noqa: BLE001
        status = 1
        note(error)
    has_daemons = wait_for_threads()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, stdout):
        with suppress(Exception):
            stream.flush()
    vars(module).clear()
    vars(sys).update(stdin=None, stdout=None)
    return status, has_daemons


def serve() -> None:
    code, own = load(SOLUTION), OwnModules()
    everything = [code, *own.code.values()]
    used = {name for part in everything for name in names_in(part)}
    vars(os)["_exit"] = halt
    source = b"\n".join(read(part.co_filename) for part in everything)
    modules = preload({name for name in used if name.partition(".")[0] not in own.names}, source)
    sys.path[0] = FOLDER
    sys.meta_path.insert(sys.meta_path.index(PathFinder), own)
    if "threading" in sys.modules:
        vars(sys.modules["threading"])["excepthook"] = lambda report: note(report.exc_value)
    saved = [(vars(module), dict(vars(module))) for module in modules]
    calls = resets(used)
    for _ in tests():
        own.forget()
        # `decimal`, among others, keeps its settings in the context.
        status, has_daemons = Context().run(run, code)
        for names, clean in saved:
            names.update(clean)
            if len(names) != len(clean):
                for added in names.keys() - clean.keys():
                    del names[added]
        for call in calls:
            call()
        status, length = halts[0] if halts else (status, printed())
        reply(status, uncaught[0] if uncaught else 0, length)
        halts.clear()
        uncaught.clear()
        # A thread that is still running would reach into the next test.
        if has_daemons:
            return


# The solution is about to become `__main__`. Without this reference, our globals would go.
HOST = sys.modules["__main__"]
# Our own copy of the built-in names, which a solution's changes do not reach.
vars(HOST).update({name: value for name, value in vars(builtins).items() if name[0] != "_"})
serve()
