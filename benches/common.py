"""What the benchmark scripts share."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BOARDFUZZ = Path(os.environ.get("BOARDFUZZ", ROOT / "target/release/boardfuzz"))
EXAMPLES = ROOT / "examples"
JUDGE_FLAGS = ["-O2", "-static", "-w"]

# A counterexample is printed before the search for a fix, which would be timed with it.
os.environ["BOARDFUZZ_NO_FIX"] = "1"

Word = str | int | Path


def run(*words: Word, cwd: Path | None = None, may_fail: bool = False) -> str:
    command = [str(word) for word in words]
    return subprocess.run(
        command, cwd=cwd, check=not may_fail, capture_output=True, text=True
    ).stdout


def timed(*words: Word, cwd: Path | None = None) -> tuple[float, float]:
    """A whole command's wall time in seconds, and its peak memory in MB, as GNU time reports it."""
    command = ["/usr/bin/time", "-f", "%M", *map(str, words)]
    started = time.perf_counter()
    done = subprocess.run(
        command, cwd=cwd, check=False, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    seconds = time.perf_counter() - started
    assert done.returncode == 0 or (done.returncode == 1 and "hunt" in words), done.stderr
    return seconds, int(done.stderr.split()[-1]) / 1024


def hunt(folder: Path, *words: Word) -> list[dict[str, Any]]:
    """A hunt's results, with no findings left over from an earlier one."""
    out = folder / f"out-{os.getpid()}-{time.monotonic_ns()}"
    solutions: list[dict[str, Any]] = json.loads(
        run(BOARDFUZZ, "hunt", *words, "--json", "--out", out, may_fail=True)
    )["solutions"]
    return solutions
