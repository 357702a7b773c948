"""The command's options and machine-readable output."""

import json
import re

import pytest

from harness.config import Config
from released.names import COUNTERS, COUNTERS_0_3, OPERATIONS

OPTIONS = {
    "check": ["--config FILE"],
    "config": [
        "--post-quantum",
        "--stats-file FILE",
        "--base FILE",
        "--module FILE",
        "--output FILE",
    ],
    "handshake": [
        *["--cert FILE", "--key FILE", "--client-cert FILE", "--client-key FILE"],
        *["--groups LIST", "--seconds N", "--module FILE"],
    ],
    "run": ["--base FILE", "--module FILE"],
    "bench": ["--seconds N", "--module FILE"],
    "kernels": [],
    "stats": ["--prometheus", "--label NAME", "--watch", "--interval SECONDS", "--count N"],
}
NUMBER = int | float
METRICS = [
    *(
        f'limbslice_{tally}_total{{operation="{name}"}}'
        for name in OPERATIONS
        for tally in ["requests", "batches", "batched"]
    ),
    "limbslice_kernel_self_test_failures_total",
    "limbslice_pool_refills_total",
    "limbslice_async_pauses_total",
    "limbslice_async_abandoned_total",
    "limbslice_async_refused_total",
    "limbslice_kernel_signature_check_failures_total",
    "limbslice_loaded",
]


def assert_fields(found, **types):
    for name, expected in types.items():
        assert isinstance(found[name], expected), name


@pytest.fixture(scope="module")
def stats_file(build, tmp_path_factory):
    ours = Config.provider(build, tmp_path_factory.mktemp("stats") / "openssl.cnf")
    ours.openssl("genpkey", "-algorithm", "X25519")
    return ours.stats_file


@pytest.mark.parametrize("command", OPTIONS)
def test_options(limbslice, command):
    listed = re.findall(r"^  (--[a-z-]+(?: [A-Z]+)?)", limbslice(command, "--help").stdout, re.M)
    assert set(listed) >= {*OPTIONS[command], "--json", "--help"}


def test_version_fields(limbslice):
    assert_fields(limbslice.json("--version"), version=str, libcrypto=str)


def test_config_fields(limbslice):
    assert_fields(limbslice.json("config"), base=str, module=str, text=str)


def test_check_fields(limbslice, configure):
    config = configure(key_pool="maybe", stats_file="/nowhere/stats")
    report = limbslice.json("check", "--config", config.path, status=1)
    assert_fields(report, ok=bool, config=str, libcrypto=str, module=str, version=str)
    assert {row["operation"] for row in report["operations"]} >= set(OPERATIONS)
    for row in report["operations"]:
        assert_fields(row, provider=str | None, kernel=str | None, batch_kernel=str | None)
    for kind, cause in [("errors", "bad-value"), ("warnings", "stats-file")]:
        (finding,) = report[kind]
        assert finding["cause"] == cause
        assert_fields(finding, message=str, fix=list)


def test_run_fields(limbslice, build):
    report = json.loads(limbslice("run", "--json", build.openssl, "rand", "-hex", "1").stderr)
    assert_fields(report, exit_status=int, loaded=bool, left_running=bool)
    assert_fields(report["counters"], **dict.fromkeys(COUNTERS, int))


def test_bench_fields(limbslice):
    rows = limbslice.json("bench", "--seconds", "0.001", "x25519", "ed25519", "sm2")
    assert {row["operation"] for row in rows} >= set(OPERATIONS)
    figures = ["stock_us", "alone_us", "alone_speedup", "batched_us", "batched_speedup"]
    for row in rows:
        assert_fields(row, **dict.fromkeys(figures, NUMBER))


def test_handshake_fields(limbslice):
    rows = limbslice.json("handshake", "--seconds", "0.001")
    assert {row["mode"] for row in rows} == {"full", "resumed", "mutual"}
    for row in rows:
        assert_fields(row, stock_us=NUMBER, limbslice_us=NUMBER, served=list, left=list)
        assert_fields(row, certificate=str, group=str, stock_group=str)


def test_kernels_fields(limbslice):
    kernels = limbslice.json("kernels")
    for kernel in kernels:
        assert_fields(kernel, name=str, supported=bool, self_test=bool | None, chosen_batched=list)
    assert {name for kernel in kernels for name in kernel["chosen_alone"]} >= set(OPERATIONS)


def test_stats_fields(limbslice, stats_file):
    assert_fields(limbslice.json("stats", stats_file), **dict.fromkeys(COUNTERS_0_3, int))


def test_watch_fields(limbslice, stats_file):
    report = limbslice.json("stats", "--watch", "--interval", "0.001", "--count", "1", stats_file)
    assert_fields(report, seconds=NUMBER, **{f"{name}_per_second": NUMBER for name in COUNTERS})
    assert_fields(report, **{f"{name}.mean_fill": NUMBER | None for name in OPERATIONS})


def test_prometheus_metrics(limbslice, stats_file):
    lines = limbslice("stats", "--prometheus", stats_file).stdout.splitlines()
    assert {line.split()[0] for line in lines} >= set(METRICS)
