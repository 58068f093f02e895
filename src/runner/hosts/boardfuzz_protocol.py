"""What the two Python hosts share: their side of `replies.rs`, and the solution's code."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from types import CodeType, TracebackType

REQUESTS, REPLIES, GO, DONE, SAVED_INPUT, SAVED_OUTPUT, FIRST_FILE = range(3, 10)
FIRST_FREE_FD = FIRST_FILE + 3
DELIBERATE, ACCIDENT = 1, 2

SOLUTION = os.path.abspath(sys.argv[1])
FOLDER = os.path.dirname(SOLUTION)

if sys.platform == "win32":
    BINARY = os.O_BINARY

    def pread(descriptor: int, length: int, offset: int) -> bytes:
        os.lseek(descriptor, offset, os.SEEK_SET)
        return os.read(descriptor, length)

    def pwrite(descriptor: int, contents: bytes, offset: int) -> int:
        os.lseek(descriptor, offset, os.SEEK_SET)
        return os.write(descriptor, contents)
else:
    BINARY = 0
    pread, pwrite = os.pread, os.pwrite


def open_files(prefix: str) -> None:
    """Outside Linux, the files come by name, and the standard streams are the two pipes."""
    os.dup2(0, GO)
    os.dup2(1, DONE)
    for descriptor in (REQUESTS, REPLIES, *range(SAVED_INPUT, FIRST_FREE_FD)):
        appends = os.O_APPEND if descriptor in (REPLIES, SAVED_OUTPUT) else 0
        opened = os.open(f"{prefix}{descriptor}", os.O_RDWR | os.O_CREAT | BINARY | appends)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)


if "BOARDFUZZ_FILES" in os.environ:
    open_files(os.environ.pop("BOARDFUZZ_FILES"))


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def own_modules() -> dict[str, str]:
    """The path of each module that lies beside the solution's copy, by its name."""
    paths = {}
    for folder, _, names in os.walk(FOLDER):
        for path in (os.path.join(folder, name) for name in names if name.endswith(".py")):
            parts = os.path.relpath(path, FOLDER)[:-3].split(os.sep)
            if path != SOLUTION and folder != os.path.dirname(os.path.abspath(__file__)):
                paths[".".join(part for part in parts if part != "__init__")] = path
    return paths


def names_in(code: CodeType) -> set[str]:
    inner = [names_in(item) for item in code.co_consts if isinstance(item, CodeType)]
    return set(code.co_names).union(*inner)


def fill(descriptor: int, contents: bytes) -> None:
    pwrite(descriptor, contents, 0)
    os.ftruncate(descriptor, len(contents))


def fields(request: bytes) -> Iterator[bytes]:
    end = 0
    while end < len(request):
        start = end + 4
        end = start + int.from_bytes(request[end:start], "little")
        yield request[start:end]


def tests() -> Iterator[None]:
    """Yields for each test, with its arguments and files in place, and no output yet."""
    while size := os.read(GO, 4):
        request = fields(pread(REQUESTS, int.from_bytes(size, "little"), 0))
        for given in request:
            os.closerange(FIRST_FREE_FD, FIRST_FREE_FD + 8)
            os.dup2(SAVED_INPUT, 0)
            os.dup2(SAVED_OUTPUT, 1)
            fill(0, given)
            os.lseek(0, 0, os.SEEK_SET)
            os.ftruncate(1, 0)
            sys.argv = [SOLUTION, *next(request).decode().split("\0")[:-1]]
            for descriptor, contents in enumerate(fields(next(request)), FIRST_FILE):
                fill(descriptor, contents)
            yield
        os.write(DONE, b".")


def printed() -> int:
    return os.fstat(SAVED_OUTPUT).st_size


def reply(status: int, uncaught: int, length: int) -> None:
    output = pread(SAVED_OUTPUT, length, 0)
    header = status | uncaught << 16 | len(output) << 32
    os.write(REPLIES, header.to_bytes(8, "little") + output)


def kind_of(trace: TracebackType | None) -> int:
    """An exception is deliberate if a `raise` or an `assert` in the solution's files began it."""
    from opcode import opmap  # Here, since most solutions never need it.

    while trace and trace.tb_next:
        trace = trace.tb_next
    if not trace or not trace.tb_frame.f_code.co_filename.startswith(FOLDER):
        return ACCIDENT
    is_raise = trace.tb_frame.f_code.co_code[trace.tb_lasti] == opmap["RAISE_VARARGS"]
    return DELIBERATE if is_raise else ACCIDENT
