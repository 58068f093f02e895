"""Runs a script on a large stack, on the systems where the main thread's size is fixed."""

from __future__ import annotations

import os
import sys
import threading
from types import ModuleType

# Windows takes less than 256, and may not have even that to promise.
STACK_MEGABYTES = (255, 64, 16)

del sys.argv[0]
SCRIPT = sys.argv[0]
sys.path[0] = os.path.dirname(os.path.abspath(SCRIPT))
with open(SCRIPT, "rb") as file:
    CODE = compile(file.read(), SCRIPT, "exec", dont_inherit=True)
# Without this reference, our globals would go.
OURS, MAIN = sys.modules["__main__"], ModuleType("__main__")
MAIN.__file__, sys.modules["__main__"] = SCRIPT, MAIN
raised: list[BaseException] = []


def run() -> None:
    try:
        exec(CODE, vars(MAIN))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        raised.append(error)


for megabytes in STACK_MEGABYTES:
    threading.stack_size(megabytes << 20)
    thread = threading.Thread(target=run)
    try:
        thread.start()
        break
    except RuntimeError:
        continue
thread.join()
# Here, so that the interpreter ends as it would have.
if raised:
    raise raised.pop()
