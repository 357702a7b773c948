"""The examples of command.md and monitoring.md, and the settings that the manual gives to paste."""

import os

import pytest

from harness.command import Command
from harness.config import Config
from harness.docs import snippets


def test_the_command_s_examples(build, stock, tmp_path):
    path = f"PATH={build.folder}:{build.openssl.parent}:{os.environ['PATH']}"
    script = "".join(snippets("docs/command.md", "sh") + snippets("docs/monitoring.md", "sh"))
    result = stock.run("env", path, "sh", "-eu", "-c", script, cwd=tmp_path)
    for printed in ["use limbslice.\n", "RSA-2048     resumed", "Not loaded"]:
        assert printed in result.stdout
    assert "ed25519-sign" in result.stderr
    sample = 'limbslice_requests_total{service="demo",operation="ed25519-keygen"} 1\n'
    assert sample in (tmp_path / "demo.prom").read_text()


@pytest.mark.parametrize("page", ["settings", "security"])
def test_settings_work_when_pasted_into_what_config_prints(limbslice, build, tmp_path, page):
    (lines,) = snippets(f"docs/{page}.md", "ini")
    assert "key_pool = off" in lines
    config = Config(build, tmp_path / "openssl.cnf", tmp_path / "stats")
    config.path.write_text(limbslice("config", "--stats-file", config.stats_file).stdout + lines)
    assert Command(config).json("check")["warnings"] == []
    config.openssl("genpkey", "-algorithm", "X25519")
    counters = config.counters()
    assert (counters["x25519-keygen.requests"], counters["pool.refills"]) == (1, 0)
