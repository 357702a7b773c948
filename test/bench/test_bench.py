"""The benchmark's own workings, without peers. No figure is asserted."""

import subprocess
from xml.etree import ElementTree

import pytest

from bench import chart, report
from bench.results import Timing, measure
from released.names import OPERATIONS

LAZY_PEER = """
const char* peer_name(void) { return "lazy"; }
void peer_x25519_derive(void) {}
"""


@pytest.fixture
def program(build):
    return build.folder / "limbslice-bench"


@pytest.mark.parametrize(
    ("arguments", "table", "expected"),
    [
        (["direct", "ed25519-sign", 0], "direct", {"limbslice, 64 a call", "limbslice, 1 a call"}),
        (["evp", "x25519-keygen", 0], "evp", {"stock", "limbslice"}),
        (["kernels", "ed25519-verify", 0], "kernels", {"portable", "portable lone"}),
        (["sweep", "x25519-derive", 0, 5], "jobs 5", {"stock", "limbslice", "unbatched"}),
    ],
)
def test_each_table_has_its_contenders(program, arguments, table, expected):
    (row,) = measure(program, *arguments)[table].values()
    assert expected <= row.keys()


@pytest.mark.parametrize("table", ["evp", "kernels"])
def test_every_operation_is_measured(program, operations, offered_operations, table):
    expected = offered_operations[:-1] if table == "evp" else operations
    assert list(measure(program, table, "all", 0)[table]) == expected


def test_the_table_of_fields_has_six_figures_for_each_prime(program):
    result = subprocess.run([program, "fields", "0"], capture_output=True, text=True, check=False)
    if "needs AVX2" in result.stderr:
        pytest.skip(result.stderr)
    rows = [line.strip("| ").split(" | ") for line in result.stdout.splitlines()[2:]]
    assert [row[0] for row in rows] == ["P-256", "Curve25519", "Curve1174"]
    assert all(len(row) == 7 and min(map(float, row[1:])) > 0 for row in rows)


def test_the_batch_api_agrees_with_the_samples(program):
    assert measure(program, "direct", "all", 0)["direct"].keys() >= set(OPERATIONS)


def test_a_wrong_output_stops_the_run(program, stock, tmp_path, capfd):
    peer = tmp_path / "lazy.so"
    stock.run("cc", "-shared", "-fPIC", "-xc", "-", "-o", peer, stdin=LAZY_PEER)
    with pytest.raises(subprocess.CalledProcessError):
        measure(program, "direct", "x25519-derive", 0, peer)
    assert "lazy gave a wrong result for x25519-derive" in capfd.readouterr().err


def test_the_report_compares_with_the_best_peer_and_keeps_the_prose():
    times = {"limbslice": 10, "slow": 50, "quick & <small>": 25}
    table = {"sm2-sign": {name: Timing(time, 0, 0, 0) for name, time in times.items()}}
    page = "before\n<!-- compare-peers: direct -->\nstale\n<!-- end -->\nafter\n"
    updated = report.update(page, {"direct": report.comparison(table)})
    assert "| `sm2-sign` | 10.0 | 50.0 | 25.0 | 2.50" in updated
    assert "stale" not in updated
    assert updated.startswith("before\n")
    assert updated.endswith("<!-- end -->\nafter\n")

    _, *bars = ElementTree.fromstring(chart.draw(table)).findall("{*}rect")
    assert [float(bar.get("width")) for bar in bars] == [45, 225, 112.5]
