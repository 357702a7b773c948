"""What limbslice-bench prints."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Timing:
    """CPU time for one request, and latency in microseconds where it was recorded."""

    microseconds: float
    cycles: float
    p50: float
    p99: float


# By operation, then by contender.
Table = dict[str, dict[str, Timing]]


def measure(program: Path, *arguments: str | float | Path) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    for line in subprocess.check_output([program, *map(str, arguments)], text=True).splitlines():
        row = json.loads(line)
        table, operation, name = row.pop("table"), row.pop("operation"), row.pop("name")
        tables.setdefault(table, {}).setdefault(operation, {})[name] = Timing(**row)
    return tables


def contenders(table: Table) -> list[str]:
    return list(dict.fromkeys(name for row in table.values() for name in row))


def is_ours(name: str) -> bool:
    return name.startswith("limbslice")
