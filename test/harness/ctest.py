"""Prints the commands that divide each suite into tests. ctest runs this as it starts, on the list
of suites that test/support/Testing.cmake has written."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

import pytest

PYTEST_OPTIONS = ["-q", "-rs", "-p", "no:cacheprovider"]
# A pytest case with one of these marks gets it as a label. pyproject.toml describes them.
NEEDS = {"servers", "emulator", "root"}
# What each kind of suite prints when all of a test has skipped. CMake would drop a bare line
# end at the start of a pattern.
SKIPPED = {
    "pytest": "[\n][0-9]+ skipped(, [0-9]+ deselected)? in ",
    "gtest": "\\[  SKIPPED \\] 1 test",
    "valgrind": "SKIPPED: ",
}


@dataclass(frozen=True)
class Suite:
    name: str
    kind: str
    path: str
    labels: list[str]
    serial: bool


@dataclass(frozen=True)
class Case:
    name: str
    command: Sequence[str | Path]
    labels: Sequence[str] = ()


class Collector:
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.items = session.items


def collect(paths: list[str]) -> list[pytest.Item]:
    collector = Collector()
    with redirect_stdout(StringIO()) as output:
        status = pytest.main([*PYTEST_OPTIONS, "--collect-only", *paths], plugins=[collector])
    if status != pytest.ExitCode.OK:
        sys.exit(output.getvalue())
    return collector.items


def pytest_cases(suite: Suite, items: list[pytest.Item]) -> Iterator[Case]:
    """One test for the cases of a file that have the same needs, so that they share fixtures."""
    groups = {
        (item.path, tuple(sorted(NEEDS & {mark.name for mark in item.iter_markers()}))): None
        for item in items
        if item.path.is_relative_to(suite.path)
    }
    for path, needs in groups:
        marks = " and ".join(need if need in needs else f"not {need}" for need in sorted(NEEDS))
        command = [sys.executable, "-m", "pytest", *PYTEST_OPTIONS, "-m", marks, str(path)]
        yield Case(".".join([suite.name, path.stem, *needs]), command, needs)


def gtest_cases(suite: Suite) -> Iterator[Case]:
    group = ""
    for line in subprocess.check_output([suite.path, "--gtest_list_tests"], text=True).splitlines():
        if line.startswith(" "):
            name = group + line.split()[0]
            yield Case(f"{suite.name}.{name}", [suite.path, f"--gtest_filter={name}"])
        elif line:
            group = line.split()[0]


def valgrind_cases(suite: Suite) -> Iterator[Case]:
    for name in subprocess.check_output([suite.path, "--list"], text=True).split():
        yield Case(
            f"{suite.name}.{name}", ["valgrind", "-q", "--error-exitcode=1", suite.path, name]
        )


def print_call(function: str, *arguments: str | Path) -> None:
    print(f"{function}({' '.join(f'[==[{argument}]==]' for argument in arguments)})")


def register(suite: Suite, case: Case, shared_properties: list[str]) -> None:
    properties = ["LABELS", ";".join([*suite.labels, *case.labels]), *shared_properties]
    properties += ["SKIP_REGULAR_EXPRESSION", SKIPPED[suite.kind]]
    if suite.serial:
        properties += ["RESOURCE_LOCK", suite.name]
    print_call("add_test", case.name, *case.command)
    print_call("set_tests_properties", case.name, "PROPERTIES", *properties)


def main(list_file: Path) -> None:
    listed = json.loads(list_file.read_text())
    suites = [Suite(**fields) for fields in listed["suites"]]
    items = collect([suite.path for suite in suites if suite.kind == "pytest"])
    for suite in suites:
        if not Path(suite.path).exists():
            # A program that is not built yet stands as one test, so a label names what to build.
            cases = [Case(suite.name, [suite.path])]
        elif suite.kind == "pytest":
            cases = list(pytest_cases(suite, items))
        else:
            cases = list(gtest_cases(suite) if suite.kind == "gtest" else valgrind_cases(suite))
        if not cases:
            sys.exit(f"{suite.name} has no cases")
        for case in cases:
            register(suite, case, listed["properties"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
