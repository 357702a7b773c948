"""The figures as Markdown, and their places in a page."""

import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from bench.multiplies import Counts
from bench.results import Table, Timing, contenders, is_ours

# The bursts that get columns of their own; the worst case covers all that were measured.
SHOWN_JOBS = (1, 2, 3, 4, 8, 16, 64)
LATENCY_JOBS = (1, 4, 64)


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    """The columns after the first `labels` hold numbers."""
    lines = [header, ["---"] * labels + ["---:"] * (len(header) - labels), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def time(microseconds: float) -> str:
    return f"{microseconds:.1f}" if microseconds < 100 else f"{microseconds:,.0f}"


def ratio(theirs: Timing, ours: Timing) -> str:
    return f"{theirs.microseconds / ours.microseconds:.2f}\N{MULTIPLICATION SIGN}"


def machine(cpu: dict[str, float], compiler: str, openssl: Path) -> str:
    model = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    rates = ", ".join(f"`{name}` {rate:.2f}" for name, rate in cpu.items() if name != "megahertz")
    versions = [
        subprocess.check_output(command, text=True).splitlines()[0]
        for command in ([compiler, "--version"], [str(openssl), "version"])
    ]
    rows = [
        ("Clock, measured", f"{cpu['megahertz'] / 1000:.2f} GHz"),
        ("Multiplies issued in a cycle, measured", rates),
        ("Compiler", versions[0]),
        ("Stock", " ".join(versions[1].split()[:2])),
    ]
    return markdown(("CPU", model), rows, labels=2)


def comparison(table: Table) -> str:
    """Microseconds for everyone, then the best of the others over the first of ours."""
    names = sorted(contenders(table), key=lambda name: not is_ours(name))
    rows = []
    for operation, row in table.items():
        cells = [time(row[name].microseconds) if name in row else "" for name in names]
        others = (timing for name, timing in row.items() if not is_ours(name))
        best = min(others, key=lambda timing: timing.microseconds, default=None)
        rows.append([f"`{operation}`", *cells, ratio(best, row[names[0]]) if best else ""])
    return markdown(["\N{MICRO SIGN}s for one request", *names, "Lead over the next"], rows)


def operations(plain: Table, batched: Table) -> str:
    """Microseconds through EVP for everyone, then the gain over stock, alone and in jobs."""
    names = ["stock", "limbslice"]
    names += [name for name in contenders(plain) if name not in names]

    def gain(row: dict[str, Timing]) -> str:
        return ratio(row["stock"], row["limbslice"]) if "stock" in row else ""

    rows = [
        [
            f"`{operation}`",
            *(time(row[name].microseconds) if name in row else "" for name in names),
            gain(row),
            gain(batched[operation]) if "unbatched" in batched.get(operation, {}) else "",
        ]
        for operation, row in plain.items()
    ]
    return markdown(["\N{MICRO SIGN}s for one request", *names, "Gain", "In 16 jobs"], rows)


def multiplier_use(
    multiplies: dict[str, float] | None, cycles: float, cpu: dict[str, float]
) -> tuple[str, str]:
    if not multiplies:
        return "", ""
    # Whichever kind of multiplier is busy longest sets the limit.
    kind = max(multiplies, key=lambda kind: multiplies[kind] / cpu[kind])
    return f"{multiplies[kind]:,.0f} `{kind}`", f"{multiplies[kind] / cpu[kind] / cycles:.0%}"


def kernels(table: Table, counts: Counts, cpu: dict[str, float]) -> str:
    rows = []
    for operation, row in table.items():
        for name in (name for name in row if f"{name} lone" in row):
            full, lone = row[name], row[f"{name} lone"]
            rows.append(
                [
                    f"`{operation}`",
                    f"`{name}`",
                    *(time(lone.microseconds), f"{lone.cycles:,.0f}"),
                    *(time(full.microseconds), f"{full.cycles:,.0f}"),
                    *multiplier_use(counts.get((operation, name)), full.cycles, cpu),
                ]
            )
    header = ["Operation", "Kernel", "Lone, \N{MICRO SIGN}s", "cycles"]
    header += ["In a full run, \N{MICRO SIGN}s", "cycles", "Multiplies", "Of their limit"]
    return markdown(header, rows, labels=2)


def concurrency(sweep: dict[int, Table]) -> str:
    """Stock's CPU time over ours, and the bursts at which we do worst."""
    rows = []
    for operation in (name for name, row in sweep[1].items() if "stock" in row):
        by_jobs = {jobs: table[operation] for jobs, table in sweep.items()}
        cells = [ratio(by_jobs[jobs]["stock"], by_jobs[jobs]["limbslice"]) for jobs in SHOWN_JOBS]
        for other in ("stock", "unbatched"):
            if other not in by_jobs[1]:
                cells.append("never queues")
                continue
            lead = {
                jobs: row[other].microseconds / row["limbslice"].microseconds
                for jobs, row in by_jobs.items()
            }
            worst = min(lead, key=lead.__getitem__)
            cells.append(f"{ratio(by_jobs[worst][other], by_jobs[worst]['limbslice'])} at {worst}")
        rows.append([f"`{operation}`", *cells])
    header = ["Speed against stock, by jobs", *map(str, SHOWN_JOBS)]
    return markdown([*header, "Worst", "Worst against `async_batching = off`"], rows)


def latency(plain: Table, sweep: dict[int, Table]) -> str:
    tables = {"Plain call": plain, **{f"Burst of {jobs}": sweep[jobs] for jobs in LATENCY_JOBS}}
    rows = [
        [
            f"`{operation}`" if name == "stock" else "",
            name,
            *(
                f"{time(table[operation][name].p50)} / {time(table[operation][name].p99)}"
                for table in tables.values()
            ),
        ]
        for operation in plain
        if "stock" in plain[operation] and operation in sweep[1]
        for name in ("stock", "limbslice")
    ]
    return markdown(["p50 / p99, \N{MICRO SIGN}s", "Provider", *tables], rows, labels=2)


def region_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"(<!-- compare-peers: {name} -->\n).*?(<!-- end -->)", re.DOTALL)


def update(page: str, regions: dict[str, str]) -> str:
    """Replaces what lies between `<!-- compare-peers: NAME -->` and `<!-- end -->`."""
    for name, text in regions.items():
        page = region_pattern(name).sub(rf"\1\n{text}\n\2", page)
    return page
