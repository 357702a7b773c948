#!/usr/bin/env python3
"""scripts/tidy.py FILE...: run clang-tidy on the units that hold these files, for scripts/lint.

Some checks look only at a unit's main file. So a unity unit is linted as its files' text, joined,
and not as a list of includes. A fault is planted at the end of each, and must be reported there.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-lint"
PLANTED = "namespace planted {{}} namespace planted_{} = planted;"


def unity_units() -> dict[Path, list[Path]]:
    """Configures for Clang, never to build: GCC's flags and precompiled headers do not suit."""
    for stale in BUILD.glob("**/Unity/*"):
        stale.unlink()
    options = ["-G", "Ninja", "--log-level=WARNING", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"]
    subprocess.run(
        ["cmake", "-S", ROOT, "-B", BUILD, *options],
        env={**os.environ, "CC": "clang-19", "CXX": "clang++-19"},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return {
        unit: [Path(name).resolve() for name in re.findall(r'#include "(.+)"', unit.read_text())]
        for unit in BUILD.glob("**/Unity/*.cxx")
    }


def join(unit: Path, files: list[Path]) -> list[str]:
    """Writes the files into the unit, and returns the place that each line came from."""
    lines: list[str] = []
    places = []
    for index, file in enumerate(files):
        own = [*file.read_text().splitlines(), PLANTED.format(index)]
        for number, line in enumerate(own):
            first_include = line.startswith("#include") and line not in own[:number]
            lines.append(line + " // NOLINT(readability-duplicate-include)" * first_include)
            places.append(f"{file}:{number + 1}")
    unit.write_text("\n".join([*lines, ""]))
    return places


def faults_in(unit: Path, joined: list[Path]) -> str:
    places = join(unit, joined) if joined else []
    extra = ["--extra-arg=-fno-caret-diagnostics", f"--extra-arg=-I{ROOT}/include"]
    # Tests compile the C files themselves, and a guess from a neighbour's flags would be C++.
    flags = ["--"] if unit.suffix == ".c" else ["-p", str(BUILD)]
    result = subprocess.run(
        ["clang-tidy-19", "--quiet", *extra, unit, *flags],
        capture_output=True,
        text=True,
        check=False,
    )
    if not joined:
        return f"{result.stdout}{result.stderr}{unit} failed\n" if result.returncode else ""
    text = re.sub(
        rf"{re.escape(str(unit))}:(\d+)", lambda at: places[int(at[1]) - 1], result.stdout
    )
    reports = re.split(r"(?m)^(?=\S*:\d+:\d+: error: )", text)
    faults = [report for report in reports if "decl 'planted_" not in report]
    for index, file in enumerate(joined):
        if not re.search(rf"{re.escape(str(file))}:.* 'planted_{index}' is unused", text):
            faults.append(f"{result.stderr}{file}: clang-tidy missed the planted fault\n")
    return "".join(faults)


def main() -> int:
    wanted = {Path(name).resolve() for name in sys.argv[1:]}
    units = {unit: files for unit, files in unity_units().items() if wanted & set(files)}
    units |= {file: [] for file in sorted(wanted.difference(*units.values()))}
    with ThreadPoolExecutor(int(os.environ.get("JOBS", len(os.sched_getaffinity(0))))) as pool:
        faults = "".join(pool.map(faults_in, units, units.values()))
    print(faults, end="")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
