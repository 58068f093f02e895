"""What the two Python hosts share: their side of `replies.rs`, and the solution's code."""

from __future__ import annotations

import os
from collections.abc import Iterator
from types import CodeType, TracebackType

REQUESTS, REPLIES, GO, DONE, SAVED_INPUT, SAVED_OUTPUT, FIRST_FREE_FD = range(3, 10)
DELIBERATE, ACCIDENT = 1, 2


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def names_in(code: CodeType) -> set[str]:
    inner = [names_in(item) for item in code.co_consts if isinstance(item, CodeType)]
    return set(code.co_names).union(*inner)


def tests() -> Iterator[None]:
    """Yields for each test, with its input on descriptor 0 and an empty file on 1."""
    while size := os.read(GO, 4):
        request = os.pread(REQUESTS, int.from_bytes(size, "little"), 0)
        end = 0
        while end < len(request):
            start = end + 4
            end = start + int.from_bytes(request[end:start], "little")
            os.closerange(FIRST_FREE_FD, FIRST_FREE_FD + 8)
            os.dup2(SAVED_INPUT, 0)
            os.dup2(SAVED_OUTPUT, 1)
            os.pwrite(0, request[start:end], 0)
            os.ftruncate(0, end - start)
            os.lseek(0, 0, os.SEEK_SET)
            os.ftruncate(1, 0)
            yield
        os.write(DONE, b".")


def printed() -> int:
    return os.fstat(SAVED_OUTPUT).st_size


def reply(status: int, uncaught: int, length: int) -> None:
    output = os.pread(SAVED_OUTPUT, length, 0)
    header = status | uncaught << 16 | len(output) << 32
    os.write(REPLIES, header.to_bytes(8, "little") + output)


def kind_of(trace: TracebackType | None, path: str) -> int:
    """An exception is deliberate if a `raise` or an `assert` in the file at `path` began it."""
    from opcode import opmap  # Here, since most solutions never need it.

    while trace and trace.tb_next:
        trace = trace.tb_next
    if not trace or trace.tb_frame.f_code.co_filename != path:
        return ACCIDENT
    is_raise = trace.tb_frame.f_code.co_code[trace.tb_lasti] == opmap["RAISE_VARARGS"]
    return DELIBERATE if is_raise else ACCIDENT
