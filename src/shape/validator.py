#!/usr/bin/env python3
"""Input validator: exits with 42 if standard input is legal, and with 43 if not."""

import re
import sys

LINES = iter(sys.stdin.buffer.read().decode(errors="replace").split("\n"))


def require(holds: bool, what: str) -> None:
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def line(count: int, joined: bool = False) -> "list[str]":
    text = next(LINES, None)
    require(text is not None, "another line")
    words = [] if not text else list(text) if joined else text.split(" ")
    require(len(words) == count, f"{count} values on the line {text!r}")
    return words


def integer(word: str, low: int, high: int) -> int:
    is_plain = re.fullmatch("0|-?[1-9][0-9]{0,18}", word) is not None
    require(is_plain and low <= int(word) <= high, f"an integer from {low} to {high}: {word!r}")
    return int(word)


def symbol(word: str, allowed: str) -> int:
    require(len(word) == 1 and word in allowed, f"one of {allowed}: {word!r}")
    return allowed.index(word)


def divide(left: int, right: int) -> int:
    return left // right if right else 0


def border(rows: "list[list[int]]") -> "set[int]":
    sides = [value for row in rows for value in row[:1] + row[-1:]]
    return set(sides).union(*rows[:1], *rows[-1:])


def cell(rows: "list[list[int]]", row: int, column: int) -> int:
    require(0 <= row < len(rows) and 0 <= column < len(rows[row]), "a position on the grid")
    return rows[row][column]


def finish() -> None:
    require(list(LINES) == [""], "the end of the input, after one newline")
    sys.exit(42)
