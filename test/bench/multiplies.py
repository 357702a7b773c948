"""Counts the multiply instructions that each kernel executes, with callgrind."""

import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

# The names are those of the issue rates in cpu.cc.
KINDS = {
    "mul": re.compile(r"(mulx|i?mul)[bwlq]?\s"),
    "vpmuludq-128": re.compile(r"v?pmulu?dq\s.*xmm"),
    "vpmuludq-256": re.compile(r"vpmulu?dq\s.*ymm"),
    "fma": re.compile(r"(vfn?m(add|sub)\d+|vmul)pd\s"),
}
COUNTED_FUNCTION = "limbslice_counted_run"

# For each operation and kernel, the instructions of each kind in one request of a full run.
Counts = dict[tuple[str, str], dict[str, float]]


def multiply_addresses(program: Path) -> dict[int, str]:
    command = ["objdump", "--disassemble", "--no-show-raw-insn", str(program)]
    listing = subprocess.check_output(command, text=True)
    return {
        int(address, 16): kind
        for address, text in re.findall(r"^ *([0-9a-f]+):\t(.*mul.*|vf.*)$", listing, re.MULTILINE)
        for kind, pattern in KINDS.items()
        if pattern.match(text)
    }


def executions(dump: Path, program: Path) -> Iterator[tuple[int, int]]:
    """Each address in `program` with how often it ran."""
    inside = False
    lines = iter(dump.read_text().splitlines())
    for line in lines:
        if line.startswith("ob="):
            inside = line[3:] == str(program)
        elif line.startswith("calls="):
            next(lines)  # the callee's total, which its own lines repeat
        elif inside and line.startswith("0x"):
            address, count = line.split()
            yield int(address, 16), int(count)


def count(program: Path, kernels: Iterable[str]) -> Counts:
    kinds = multiply_addresses(program)
    counts: Counts = {}
    kernels = [name for name in kernels if not name.startswith("avx512")]  # Valgrind lacks it
    with tempfile.TemporaryDirectory() as folder:
        command = [
            *("valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={folder}/dump"),
            *("--dump-instr=yes", "--dump-line=no", "--compress-pos=no", "--compress-strings=no"),
            *(f"--zero-before={COUNTED_FUNCTION}", f"--dump-after={COUNTED_FUNCTION}"),
            *(str(program), "once", "all", "0", *kernels),
        ]
        runs = map(json.loads, subprocess.check_output(command, text=True).splitlines())
        for number, run in enumerate(runs, 1):
            total: Counter[str] = Counter()
            for address, times in executions(Path(f"{folder}/dump.{number}"), program):
                if address in kinds:
                    total[kinds[address]] += times
            counts[run["operation"], run["name"]] = {
                kind: times / run["requests"] for kind, times in total.items()
            }
    return counts
