"""Whole commands, timed. Usage: commands.py [SECTION...], from the names in SECTIONS."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from common import BOARDFUZZ, EXAMPLES, Word, hunt, run, timed

PROBLEMS = ["17837", "23288", "17780", "14499"]


def show(*words: Word, repeats: int = 1, cwd: Path) -> float:
    """Prints a command's median time. `{}` in a word becomes the number of the repeat."""
    runs = [
        timed(BOARDFUZZ, *(str(word).format(number) for word in words), cwd=cwd)
        for number in range(repeats)
    ]
    seconds = statistics.median(seconds for seconds, _ in runs)
    label = " ".join(map(str, words)).replace(str(EXAMPLES), "examples")
    print(
        f"{seconds * 1000:9.1f} ms {max(memory for _, memory in runs):6.1f} MB  {label}", flush=True
    )
    return seconds


def small(folder: Path) -> None:
    for problem in PROBLEMS:
        (folder / "test").write_text(
            run(BOARDFUZZ, "gen", problem, "--family", "uniform", "--seed", 77)
        )
        for command in (
            ["solve", "test"],
            ["validate", "test"],
            ["gen", "--seed", "{}"],
            ["trace", "test"],
        ):
            show(command[0], problem, *command[1:], repeats=50, cwd=folder)
    show("gen", "17837", "--answer", 1000, "--seed", "9{}", repeats=21, cwd=folder)


def data(folder: Path) -> None:
    for problem in PROBLEMS:
        for count in 40, 400:
            show(
                "suite",
                problem,
                "--seed",
                77,
                "--count",
                count,
                "--out",
                f"{problem}-{count}",
                cwd=folder,
            )
            show("audit", problem, f"{problem}-{count}", cwd=folder)
    show("gen", "17837", "--count", 100_000, "--out", "many", cwd=folder)
    print(
        f"{timed('cp', '-r', 'many', 'copy', cwd=folder)[0] * 1000:9.1f} ms to copy those files with cp -r"
    )


def diff(folder: Path) -> None:
    for problem in PROBLEMS:
        one, two = (
            show("diff", problem, "--tests", 100_000, "--jobs", jobs, repeats=3, cwd=folder)
            for jobs in (1, 2)
        )
        print(f"two cores are {one / two:.2f}x one")


def long_diff(folder: Path) -> None:
    for problem in PROBLEMS:
        for count in 10_000, 10_000_000:
            show("diff", problem, "--tests", count, "--seed", 77, cwd=folder)


def counterexample(folder: Path) -> None:
    """From the command to a diagnosed turn-limit mistake, with an empty cache and then a full one."""
    for extension, old, new in (
        ("cpp", "<= 1000", "<= 1001"),
        ("py", "1001", "1002"),
        ("java", "<= 1000", "<= 1001"),
    ):
        source = folder / f"late.{extension}"
        source.write_text((EXAMPLES / f"17837/right.{extension}").read_text().replace(old, new))
        for cache in "empty", "full":
            show("hunt", "17837", source.name, "--out", f"{cache}-cache", cwd=folder)
        assert hunt(folder, "17837", source)[0]["diagnosis"]["mistake"] == "plays-turn-1001"


def confinement(folder: Path) -> None:
    flags = ["--fresh", "--no-sanitize", "--tests", "5000", "--jobs", "1"]
    for extra in [[], ["--no-sandbox"]] * 2:
        [result] = hunt(folder, "17837", EXAMPLES / "17837/right.c", *flags, *extra)
        print(
            f"{result['seconds'] / result['tests'] * 1000:9.3f} ms for a fresh run {' '.join(extra)}"
        )


def whole_class(folder: Path) -> None:
    """Different files, so that none is in the cache: a third in each language, and a third of them wrong."""
    (folder / "class").mkdir()
    for number in range(100):
        extension = ["cpp", "java", "py"][number % 3]
        source = (
            EXAMPLES / f"17837/{'wrong' if number // 3 % 3 == 0 else 'right'}.{extension}"
        ).read_text()
        heading = {"cpp": "#include <bits/stdc++.h>\n//", "java": "//", "py": "#"}[extension]
        (folder / f"class/{number}.{extension}").write_text(f"{heading} {number}\n{source}")
    show("hunt", "17837", "class", "--html", "class.html", cwd=folder)


def class_growth(folder: Path) -> None:
    """Python on a short budget, so that the peak is not a compiler's."""
    for size in 100, 1000:
        (folder / str(size)).mkdir()
        for number in range(size):
            source = (EXAMPLES / f"17837/{'right' if number % 3 else 'wrong'}.py").read_text()
            (folder / f"{size}/{number}.py").write_text(f"# {size} {number}\n{source}")
        show("hunt", "17837", size, "--tests", 40, "--html", "class.html", cwd=folder)


def long_hunt(folder: Path) -> None:
    """Resident memory after each minute of three hunts that run side by side."""
    sources = [EXAMPLES / f"17837/right.{extension}" for extension in ("cpp", "java", "py")]
    command: list[str | Path] = [
        BOARDFUZZ,
        "hunt",
        "17837",
        *sources,
        "--jobs",
        "3",
        "--time",
        "10m",
    ]
    with subprocess.Popen(command, cwd=folder) as tool:
        for minute in range(1, 11):
            time.sleep(59)
            sizes = run("ps", "-o", "comm=,rss=", "--pid", tool.pid, "--ppid", tool.pid)
            print(f"minute {minute}, in KB:", *sizes.split(), flush=True)


def large_grid(folder: Path) -> None:
    """The maze example at 100 by 100 and, with its limits raised, at 1000 by 1000."""
    for side in 100, 1000:
        run(BOARDFUZZ, "init", side, cwd=folder)
        for file in (folder / str(side)).iterdir():
            text = file.read_text().replace("10000", "SQUARE").replace("100", str(side))
            file.write_text(text.replace("101", str(side + 1)).replace("SQUARE", str(side * side)))
        rows = ["#" * side, *["#" + "." * (side - 2) + "#"] * (side - 2), "#" * side]
        rows[side // 3] = rows[1][: side // 2] + "S" + rows[1][side // 2 + 1 :]
        rows[side // 2] = "#E" + rows[1][2:]
        (folder / "big").write_text("\n".join([f"{side} {side}", *rows]))
        problem = f"{side}/problem.toml"
        show("validate", problem, "big", cwd=folder)
        show("hunt", problem, f"{side}/wrong.c", "--input", "big", cwd=folder)
        show("hunt", problem, f"{side}/reference.c", cwd=folder)
        show("suite", problem, "--out", f"suite{side}", cwd=folder)


def own_problem(folder: Path) -> None:
    """Both turn-limit mistakes, with nothing but a shape and a reference."""
    for limit in "< 1000", "<= 1001":
        source = folder / "late.cpp"
        source.write_text((EXAMPLES / "17837/right.cpp").read_text().replace("<= 1000", limit))
        runs = [
            hunt(
                folder,
                EXAMPLES / "problems/piles",
                source,
                "--time",
                "60s",
                "--seed",
                seed,
                "--no-shrink",
            )[0]
            for seed in range(101, 111)
        ]
        times = sorted(round(run["seconds"], 1) for run in runs if run["verdict"] == "wrong-answer")
        print(f"turn {limit}: caught on {len(times)} of 10 seeds, after {times} s", flush=True)


SECTIONS: list[Callable[[Path], None]] = [
    small,
    data,
    diff,
    long_diff,
    counterexample,
    confinement,
    whole_class,
    class_growth,
    long_hunt,
    own_problem,
    large_grid,
]

for section in SECTIONS:
    if section.__name__ in sys.argv[1:] or len(sys.argv) == 1:
        with tempfile.TemporaryDirectory() as name:
            os.environ["BOARDFUZZ_CACHE"] = name
            section(Path(name))
