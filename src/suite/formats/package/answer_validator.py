#!/usr/bin/env python3
"""Answer validator: exits with 42 if standard input is well formed, and with 43 if not."""

import hashlib
import re
import sys
from pathlib import Path

WORD = r"[^ \n]+"
# For each of the package's first inputs, its answer's outline: the lines, the words and their case.
OUTLINES: "dict[str, str]" = {}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


answer = outline = sys.stdin.buffer.read().decode(errors="replace")
for run, mark in ("-?[0-9]+", "0"), ("[a-z]+", "a"), ("[A-Z]+", "A"):
    outline = re.sub(run, mark, outline)
expected = OUTLINES.get(digest(Path(sys.argv[1]).read_bytes()))
is_tidy = re.fullmatch(f"({WORD}[ \n])*{WORD}\n", answer) is not None
sys.exit(42 if is_tidy and expected in (None, digest(outline.encode())) else 43)
