#!/usr/bin/env python3
"""check_skips.py BUILD_FOLDER STAGE...: fail if the last ctest run there skipped for a reason that
allowed-skips gives for none of those stages."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

# How Google Test, pytest and the plain programs print a reason.
REASON = re.compile(r"(?m): Skipped\n(.*)|^SKIPPED \[\d+\] \S+ (.*)|^SKIPPED: (.*)")


def allowed_reasons(stages: Sequence[str]) -> list[str]:
    lines = Path(__file__).with_name("allowed-skips").read_text().splitlines()
    rows = (line.split(maxsplit=1) for line in lines if line and not line.startswith("#"))
    return [reason for where, reason in rows if any(re.fullmatch(where, s) for s in stages)]


def unexpected_skips(stages: Sequence[str], log: str) -> list[str]:
    allowed = allowed_reasons(stages)
    return [
        f"{name} skipped: {reason}"
        for name, output in re.findall(r"(?ms)^\d+/\d+ Test: (.+?)$(.*?)^<end of output>", log)
        for reason in map("".join, REASON.findall(output))
        if not any(re.fullmatch(pattern, reason) for pattern in allowed)
    ]


def main(folder: str, *stages: str) -> int:
    log = Path(folder, "Testing/Temporary/LastTest.log").read_text(errors="replace")
    problems = unexpected_skips(stages, log) if "<end of output>" in log else ["no test ran"]
    for problem in problems:
        print(f"{problem} (see .ci/allowed-skips)", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
