"""Tests our tests: how soon are mechanical mutants of a right C or C++ solution caught?

Usage: mutants.py PROBLEM SOURCE [LONG_RUN]

A mutant counts if it compiles and any run shows it to be wrong, the longest being LONG_RUN tests
(a million by default) of the default mix, which holds every family.
"""

import re
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import ROOT, hunt

SWAPS = {
    "<=": ["<"], "<": ["<="], ">=": [">", "=="], ">": [">="], "==": ["!=", ">="], "!=": ["=="],
    "&&": ["||"], "||": ["&&"], "+": ["-"], "-": ["+"], "*": ["+"], "+=": ["="], "++": ["--"],
    "true": ["false"], "false": ["true"], "!": [""],
}  # fmt: skip
TOKEN = re.compile(r"//.*|#.*|\"[^\"]*\"|\w+<[\w<>, ]+>|<<|>>|->|[<>=!+]=|&&|\|\||\+\+|--|\w+|\S")
STATEMENT = re.compile(
    r"^[ \t]+(?!int |bool |auto |vector|queue|for |return)[^\n{}]*;[ \t]*$", re.MULTILINE
)


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant's description and text."""
    edits = [(match, "") for match in STATEMENT.finditer(source)]
    for match in TOKEN.finditer(source):
        word = match.group()
        others = [str(int(word) + 1), str(int(word) - 1)] if word.isdigit() else SWAPS.get(word, [])
        if word.isdigit() and int(word) > 9 and source[match.start() - 1] == "[":
            others.pop(0)  # A larger array changes nothing.
        edits += [(match, other) for other in others]
    for match, new in edits:
        line = source.count("\n", 0, match.start()) + 1
        yield (
            f"line {line}: `{match.group().strip()}` to `{new}`",
            source[: match.start()] + new + source[match.end() :],
        )


def main(problem: str, path: Path, long_run: int) -> None:
    opening = (ROOT / "corpus" / problem / "opening.txt").read_text().count("\n=")
    with tempfile.TemporaryDirectory() as name:

        def first_failures(numbered: tuple[int, tuple[str, str]]) -> tuple[float, float] | None:
            """The number of the first failing test of the default mix, and of uniform tests."""
            number, (description, text) = numbered
            file = Path(name) / f"{number}{path.suffix}"
            file.write_text(text)
            flags = [
                "--no-sanitize",
                "--no-shrink",
                "--jobs",
                "1",
                "--time-limit",
                "200ms",
                "--memory-limit",
                "128",
            ]
            [mix] = hunt(Path(name), problem, file, *flags, "--tests", long_run)
            if mix["verdict"] == "compile-error":
                return None
            [uniform] = hunt(
                Path(name), problem, file, *flags, "--tests", 2000, "--family", "uniform"
            )
            ours, theirs = (
                float("inf") if run["verdict"] == "passed" else run["tests"]
                for run in (mix, uniform)
            )
            if mix["verdict"] == uniform["verdict"] == "passed":
                return None
            if ours > opening:
                print(f"survives the opening set until test {ours}: {description}", flush=True)
            return ours, theirs

        with ThreadPoolExecutor(2) as pool:
            results = list(pool.map(first_failures, enumerate(mutants(path.read_text()))))
    wrong = [result for result in results if result]
    print(f"{len(results)} mutants, of which {len(wrong)} compile and are shown to be wrong")
    for count in opening, 2000:
        ours, theirs = (sum(result[side] <= count for result in wrong) for side in (0, 1))
        print(
            f"caught by the first {count} tests: {ours} of the default sequence, {theirs} of uniform tests"
        )


main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 1_000_000)
