"""`limbslice` run, stats, kernels and bench, and what all commands share."""

import json
import os
import platform
import pty
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness.build import SOURCE_DIR
from harness.config import TIMEOUT_SECONDS

COMMANDS = ["check", "config", "run", "bench", "kernels", "stats"]
KERNELS = {"portable", "mulx", "avx", "avx2", "avx2-fma", "avx2-single", "avx512", "avx512-ifma"}
KEYGEN = ["genpkey", "-algorithm", "X25519"]


def start(config, *arguments, **streams):
    command = [config.build.command, *arguments]
    return subprocess.Popen(command, env=config.environment, text=True, **streams)


def test_version(limbslice, build):
    version = build.cache("CMAKE_PROJECT_VERSION")
    assert limbslice("--version").stdout.startswith(f"limbslice {version} ")
    assert limbslice.json("--version")["version"] == version


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manuals(limbslice, command):
    assert f"  {command} " in limbslice("--help").stdout
    options = re.findall(r"^  (--[a-z-]+)", limbslice(command, "--help").stdout, re.MULTILINE)
    assert "--json" in options
    for page in ["command.md", "limbslice.1"]:
        text = (SOURCE_DIR / "docs" / page).read_text().replace("\\-", "-")
        assert [option for option in options if option not in text] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "Usage"),
        ("chek", "unknown command 'chek'"),
        ("check --verbose", "unknown option --verbose"),
        ("check --config", "--config needs a value"),
        ("check file", "unexpected argument 'file'"),
        ("stats", "missing FILE"),
        ("stats --json --prometheus file", "--prometheus"),
        ("stats --count 1 file", "--watch"),
        ("stats --label a=b file", "--prometheus"),
        ("stats --prometheus --label nginx file", "NAME=VALUE"),
        ("stats --prometheus --label a-b=c file", "NAME=VALUE"),
        ("stats --prometheus --label a=\udcff file", "UTF-8"),
        ("stats --prometheus --label operation=a file", "already in use"),
        ("stats --prometheus --label a=b --label a=c file", "already in use"),
        ("stats --watch --interval nan file", "'nan'"),
        ("run --", "missing"),
        ("bench dsa", "x25519-derive"),
        ("bench --seconds 0", "'0'"),
    ],
)
def test_wrong_usage(limbslice, line, words):
    result = limbslice(*line.split(), status=2)
    assert words in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize(
    "name", [b"caf\xe9", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xc0\xaf", b"\xe2\x82"]
)
def test_json_is_utf_8_whatever_a_path_holds(limbslice, name):
    path = os.fsdecode(b"/nowhere/" + name)
    printed = limbslice("check", "--json", "--config", path, status=1).stdout
    assert json.loads(printed.encode())["config"].endswith("\ufffd")
    # A configuration with a replaced byte would name another file.
    refused = limbslice("config", "--json", "--stats-file", path, status=1)
    assert (refused.stdout, "not UTF-8" in refused.stderr) == ("", True)


def test_json_keeps_any_text(limbslice):
    path = '/nowhere/"\\\n\t\x01\x7f\u00e9\u20ac\U0001f511'
    assert limbslice.json("check", "--config", path, status=1)["config"] == path


def test_lost_output_is_a_failure(stock):
    with Path("/dev/full").open("w") as full:
        assert start(stock, "config", stdout=full).wait(TIMEOUT_SECONDS) == 1


def test_stats_gives_the_key_schedule_no_batches(limbslice, ours):
    options = ["-kdfopt=mode:EXTRACT_ONLY", "-kdfopt=digest:SHA256"]
    ours.openssl("kdf", "-keylen", "32", *options, "TLS13-KDF")
    assert re.search(r"^tls13-kdf +1 +- +- +-$", limbslice("stats", ours.stats_file).stdout, re.M)
    metrics = limbslice("stats", "--prometheus", ours.stats_file).stdout.splitlines()
    assert [line for line in metrics if "tls13-kdf" in line] == [
        'limbslice_requests_total{operation="tls13-kdf"} 1'
    ]


def test_run_reports_beside_the_program_s_output(limbslice, build, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    result = limbslice("run", "--", build.openssl, *KEYGEN)
    assert re.fullmatch(r"-----BEGIN.*END PRIVATE KEY-----\n", result.stdout, re.DOTALL)
    assert re.search(r"^x25519-keygen +1 ", result.stderr, re.MULTILINE)
    report = json.loads(limbslice("run", "--json", build.openssl, *KEYGEN).stderr)
    assert report["loaded"]
    assert report["counters"]["x25519-keygen.requests"] == 1
    assert list(tmp_path.iterdir()) == []


def test_run_says_why_nothing_was_accelerated(limbslice, build):
    assert "never loaded" in limbslice("run", "true").stderr
    assert "no request came" in limbslice("run", build.openssl, "rand", "-hex", "1").stderr


def test_run_names_the_remedy(limbslice, tmp_path):
    (tmp_path / "sudo").symlink_to("/bin/true")
    assert "does not pass OPENSSL_CONF on" in limbslice("run", tmp_path / "sudo").stderr
    in_background = limbslice("run", "sh", "-c", "sleep 5 >/dev/null 2>&1 &").stderr
    assert "left processes running" in in_background
    assert "left processes running" not in limbslice("run", "true").stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_run_follows_a_change_of_user(limbslice, build, monkeypatch):
    monkeypatch.delenv("TMPDIR", raising=False)
    keygen = " ".join([str(build.openssl), *KEYGEN])
    as_nobody = "setpriv --reuid 65534 --regid 65534 --clear-groups"
    with tempfile.TemporaryDirectory() as folder:
        run = ["run", "--module", shutil.copy(build.module, folder), "sh", "-c"]
        report = limbslice(*run, f"{as_nobody} {keygen}").stderr
        assert f"{folder} is closed to other users" in report

        Path(folder).chmod(0o755)
        report = limbslice(*run, f"{keygen} && {as_nobody} {keygen}").stderr
        assert re.search(r"^x25519-keygen +2 ", report, re.MULTILINE)

        privileged = Path(shutil.copy(build.openssl, folder))
        os.chown(privileged, 65534, 0)
        privileged.chmod(0o4755)
        if not os.statvfs(folder).f_flag & os.ST_NOSUID:
            assert "set-ID bit" in limbslice("run", privileged, *KEYGEN).stderr


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_run_reaches_node_wherever_its_own_option_would(limbslice):
    script = ["-e", 'require("crypto").generateKeyPairSync("ed25519")']
    if "ed25519-keygen" not in limbslice("run", "node", "--openssl-shared-config", *script).stderr:
        pytest.skip("this Node cannot load the module")
    assert re.search(r"^ed25519-keygen +1 ", limbslice("run", "node", *script).stderr, re.M)


@pytest.mark.parametrize(
    ("program", "status"),
    [(["sh", "-c", "exit 7"], 7), (["/nowhere"], 127), (["/dev/null"], 126)],
)
def test_run_exits_as_a_shell_would(limbslice, program, status):
    assert limbslice("run", "--", *program, status=None).returncode == status


def test_run_passes_a_signal_on_and_still_reports(stock):
    script = f"{stock.build.openssl} {' '.join(KEYGEN)} && exec sleep 600"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with start(stock, "run", "sh", "-c", script, **pipes) as process:
        process.stdout.readline()
        process.terminate()
        assert "x25519-keygen" in process.communicate(timeout=TIMEOUT_SECONDS)[1]
    assert process.returncode == 128 + signal.SIGTERM


def test_stats_formats_agree(limbslice, ours):
    ours.openssl("rand", "1")
    assert "No requests" in limbslice("stats", ours.stats_file).stdout
    ours.openssl("speed", "-seconds", "1", "-elapsed", "-async_jobs", "8", "ecdhx25519")
    counters = ours.counters()
    requests, batches, batched = (
        counters[f"x25519-derive.{tally}"] for tally in ["requests", "batches", "batched"]
    )
    assert requests > 0

    rows = [line.split() for line in limbslice("stats", ours.stats_file).stdout.splitlines()]
    fill = f"{batched / batches:.2f}" if batches else "-"
    assert ["x25519-derive", str(requests), str(batches), str(batched), fill] in rows

    lines = limbslice("stats", ours.stats_file, "--prometheus").stdout.splitlines()
    samples = dict(line.split() for line in lines if not line.startswith("#"))
    assert samples.pop("limbslice_loaded") == "0"
    assert len(samples) == len(counters)
    assert samples['limbslice_requests_total{operation="x25519-derive"}'] == str(requests)
    assert samples["limbslice_async_pauses_total"] == str(counters["async.pauses"])
    for sample in samples:
        name = re.fullmatch(r'([a-z_]+)(\{operation="[a-z0-9-]+"\})?', sample)[1]
        assert lines.count(f"# TYPE {name} counter") == 1


def test_stats_labels_every_sample_and_names_version_and_kernels(limbslice, configure, build):
    config = configure(kernel="portable")
    config.openssl(*KEYGEN)
    version = build.cache("CMAKE_PROJECT_VERSION")
    lines = limbslice("stats", config.stats_file).stdout.splitlines()
    assert f"limbslice {version}, with the kernels portable" in lines

    options = ["--prometheus", "--label", 'service=a"\\\n}=\u00e9', "--label", "zone=b"]
    labels = 'service="a\\"\\\\\\n}=\u00e9",zone="b"'
    lines = limbslice("stats", *options, config.stats_file).stdout.splitlines()
    loaded, *counters, info, kernel = (line for line in lines if not line.startswith("#"))
    assert loaded == f"limbslice_loaded{{{labels}}} 0"
    assert len(counters) == len(config.counters())
    assert all(line.partition("{")[2].startswith(labels) for line in counters)
    assert info == f'limbslice_info{{{labels},version="{version}"}} 1'
    kernels = 'operation="x25519-keygen",kernel="portable",batch_kernel="none"'
    assert kernel == f"limbslice_kernel_info{{{labels},{kernels}}} 1"


def test_watch_shows_what_happens_meanwhile(limbslice, stock, ours):
    ours.openssl(*KEYGEN)
    watch = ["stats", "--watch", "--interval", "0.05", ours.stats_file]
    table = limbslice(*watch, "--count", "2").stdout
    assert re.findall(r"x25519-keygen +(\S+) +- +(\d+)", table) == [("0", "1")] * 2

    with start(stock, *watch, "--json", "--count", "2000", stdout=subprocess.PIPE) as process:
        reports = map(json.loads, process.stdout)
        assert next(reports)["x25519-keygen.requests_per_second"] == 0
        ours.openssl(*KEYGEN)
        busy = next(report for report in reports if report["x25519-keygen.requests_per_second"])
        process.terminate()
    assert round(busy["x25519-keygen.requests_per_second"] * busy["seconds"]) == 1


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/nowhere", "No such file"),
        (__file__, "not a limbslice stats file"),
        (SOURCE_DIR / "docs", "no stats file in it"),
    ],
)
def test_stats_of_the_wrong_file(limbslice, path, words):
    assert words in limbslice("stats", path, status=1).stderr


@pytest.fixture(scope="module")
def kernels(limbslice):
    return limbslice.json("kernels")


@pytest.fixture(scope="module")
def kernels_text(limbslice):
    return limbslice("kernels").stdout


def test_kernels(kernels, kernels_text, operations):
    expected = KERNELS if platform.machine() == "x86_64" else {"portable"}
    assert {kernel["name"] for kernel in kernels} == expected
    for kernel in kernels:
        assert kernel["self_test"] is (True if kernel["supported"] else None)
        assert kernel["supported"] or kernel["chosen_alone"] == kernel["chosen_batched"] == []
    chosen = [operation for kernel in kernels for operation in kernel["chosen_alone"]]
    assert sorted(chosen) == sorted(operations)
    assert re.search(r"^portable +yes +passed$", kernels_text, re.MULTILINE)


def test_kernels_names_the_settings_that_it_measures_as_faster(kernels, kernels_text, operations):
    (portable,) = (kernel for kernel in kernels if kernel["name"] == "portable")
    assert [row["operation"] for row in portable["speedups"]] == [
        name for name in operations if not name.startswith("rsa")
    ]
    for kernel in kernels:
        assert bool(kernel["speedups"]) == kernel["supported"]
        speedups = {
            f"{row['operation']} {mode}": row[mode]
            for row in kernel["speedups"]
            for mode in ["alone", "batched"]
        }
        for case, speedup in speedups.items():
            # The JSON rounds its numbers.
            assert speedup >= 1.14 if case in kernel["beats_choice"] else 0 <= speedup <= 1.16
    assert re.search("'kernel' setting would beat|would be faster", kernels_text)


def test_bench_covers_every_operation(limbslice, offered_operations):
    rows = limbslice.json("bench", "--seconds", "0.01")
    assert [row["operation"] for row in rows] == offered_operations[:-1]
    for row in rows:
        for mode in ["alone", "batched"]:
            if row["stock_us"] is None:
                assert row["operation"].startswith("mlkem")
                assert row[f"{mode}_us"] > 0
                assert row[f"{mode}_speedup"] is None
                continue
            ratio = row["stock_us"] / row[f"{mode}_us"]
            assert row[f"{mode}_speedup"] == pytest.approx(ratio, rel=0.01)


def test_bench_shows_progress_on_a_terminal_only(limbslice, stock):
    arguments = ["bench", "--seconds", "0.01", "x25519"]
    assert limbslice(*arguments).stderr == ""
    screen, terminal = pty.openpty()
    with start(stock, *arguments, stdout=subprocess.PIPE, stderr=terminal) as process:
        assert "x25519-derive" in process.communicate(timeout=TIMEOUT_SECONDS)[0]
    os.close(terminal)
    assert b"[1/2] x25519-keygen" in os.read(screen, 4096)
    os.close(screen)
