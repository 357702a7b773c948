"""The gauge limbslice_loaded, and the alert rules that ship."""

import json
import os
import re
import shutil
import signal
from contextlib import contextmanager

import pytest

from harness.build import SOURCE_DIR
from harness.servers import wait_until

RULES = SOURCE_DIR / "docs" / "alerts.yml"

# The child is left alone with the mapping, and has closed every descriptor.
DAEMON = """
import hashlib, os, signal
hashlib.sha256()
if child := os.fork():
    print(child)
else:
    os.closerange(0, 1024)
    signal.pause()
"""


@contextmanager
def daemon(config):
    pid = int(config.run("/usr/bin/python3", "-c", DAEMON).stdout)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGKILL)


def loaded(limbslice, path):
    metrics = limbslice("stats", "--prometheus", "--label", "service=a", path).stdout
    return int(re.search(r'(?m)^limbslice_loaded{service="a"} (\d)$', metrics)[1])


@pytest.mark.parametrize("in_folder", [False, True])
def test_loaded_until_the_last_process_ends(limbslice, configure, tmp_path, in_folder):
    path = f"{tmp_path}/" if in_folder else tmp_path / "stats"
    config = configure(stats_file=path)
    with daemon(config):
        with daemon(config):
            assert loaded(limbslice, path) == 1
        config.openssl("genpkey", "-algorithm", "X25519")
        assert loaded(limbslice, path) == 1
        assert "\nLoaded: " in limbslice("stats", path).stdout
    wait_until(lambda: loaded(limbslice, path) == 0, "the daemon to end")
    assert "\nNot loaded: " in limbslice("stats", path).stdout


@pytest.mark.root
def test_loaded_in_a_container_s_file_system(as_root, build, stock, configure, tmp_path):
    config = configure(stats_file=tmp_path / "merged/stats")
    script = f"""mkdir lower upper work merged
        mount -t overlay overlay -o lowerdir=lower,upperdir=upper,workdir=work merged
        stats="{build.command} stats --prometheus merged/stats"
        OPENSSL_CONF={config.path} /usr/bin/python3 -c "import hashlib, os; os.system('$stats')"
        $stats"""
    printed = stock.run("unshare", "--mount", "sh", "-ec", script, cwd=tmp_path).stdout
    assert re.findall(r"(?m)^limbslice_loaded (\d)", printed) == ["1", "0"]


def test_a_file_that_was_never_made_is_not_loaded(limbslice, tmp_path):
    assert loaded(limbslice, tmp_path / "absent") == loaded(limbslice, tmp_path) == 0


@pytest.fixture
def promtool(stock):
    if not shutil.which("promtool"):
        pytest.skip("needs promtool")
    return lambda *words, **options: stock.run("promtool", *words, **options)


def test_the_rules_are_sound_and_name_only_real_metrics(promtool, limbslice, ours):
    promtool("check", "rules", RULES)
    ours.openssl("genpkey", "-algorithm", "X25519")
    metrics = limbslice("stats", "--prometheus", ours.stats_file).stdout
    promtool("check", "metrics", stdin=metrics)
    used = set(re.findall(r"limbslice_\w+(?:{.*?})?", RULES.read_text()))
    assert len(used) == 5
    assert used <= {line.split()[0] for line in metrics.splitlines()}


HYBRID = 'limbslice_requests_total{operation="mlkem768-encaps"}'
KDF = 'limbslice_requests_total{operation="tls13-kdf"}'
SELF_TESTS = "limbslice_kernel_self_test_failures_total"
CHECKS = "limbslice_kernel_signature_check_failures_total"
# A sample each minute, for two hours.
BUSY, STOPPED, NEVER = "0+9x120", "0+9x60 540x59", "0x120"
HEALTHY = {"limbslice_loaded": "1x120", HYBRID: BUSY, KDF: BUSY, SELF_TESTS: NEVER, CHECKS: NEVER}


@pytest.mark.parametrize(
    ("change", "alert"),
    [
        ({}, None),
        ({"limbslice_loaded": "1x117 0x2"}, None),  # a restart
        ({HYBRID: STOPPED, KDF: STOPPED}, None),  # a quiet hour
        ({HYBRID: NEVER}, None),
        ({"limbslice_loaded": "1x60 0x59", HYBRID: STOPPED, KDF: STOPPED}, "NotLoaded"),
        ({HYBRID: STOPPED}, "PostQuantumStopped"),
        ({HYBRID: "0+9x60 0x59"}, "PostQuantumStopped"),  # and the file is new
        ({SELF_TESTS: "1x120"}, "SelfTestFailed"),
        ({CHECKS: "0x60 1x59"}, "SignatureCheckFailed"),
    ],
)
def test_each_alert_fires_when_it_should(promtool, tmp_path, change, alert):
    firing = [{"labels": f'{{alertname="Limbslice{alert}"}}', "value": 1}] if alert else []
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    case = {
        "interval": "1m",
        "input_series": [{"series": k, "values": v} for k, v in (HEALTHY | change).items()],
        "promql_expr_test": [{"expr": query, "eval_time": "2h", "exp_samples": firing}],
    }
    (tmp_path / "test.yml").write_text(json.dumps({"rule_files": [str(RULES)], "tests": [case]}))
    assert "SUCCESS" in promtool("test", "rules", tmp_path / "test.yml").stdout
