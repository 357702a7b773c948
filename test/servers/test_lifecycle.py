"""Daemons that fork, drop privileges, reload and upgrade."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness import servers
from harness.clients import handshakes, read_key_share, say_hello

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can drop privileges")


def answering_pid(stock, server):
    return int(stock.run("curl", "-sSk", "--curves", "X25519", server.url).stdout.split()[0])


def is_nginx(server):
    return server.process.args[0] == servers.NGINX


def reload(stock, server):
    old = answering_pid(stock, server)
    master = int(next(server.folder.glob("*.pid")).read_text())

    def is_catching_signals():
        # HAProxy's master ignores a reload for as long as it is busy with the last one.
        ignored = Path(f"/proc/{master}/status").read_text().partition("SigIgn:")[2].split()[0]
        return not int(ignored, 16) >> (number - 1) & 1

    number = signal.SIGHUP if is_nginx(server) else signal.SIGUSR2
    servers.wait_until(is_catching_signals, "the master to be ready")
    os.kill(master, number)
    servers.wait_until(lambda: old not in server.pids(), "the old worker to leave")


@contextmanager
def under_load(ours, stock, server):
    """Keeps eight clients busy. None may fail, and the stats file must count them all."""
    stop = threading.Event()

    def load():
        total = 0
        while not stop.is_set():
            handshakes(stock, server, 128, clients=8)
            total += 128
        return total

    with ThreadPoolExecutor() as pool:
        made = pool.submit(load)
        try:
            servers.wait_until(lambda: made.done() or ours.requests(), "the load to start")
            yield
        finally:
            stop.set()
    assert ours.requests()["x25519-derive"] >= made.result() > 0


def assert_serves_through_the_provider(ours, stock, server):
    before = ours.requests()["x25519-derive"]
    handshakes(stock, server, 5)
    assert ours.requests()["x25519-derive"] == before + 5


def test_forked_workers_add_up(ours, stock, certificates, tmp_path):
    options = {"workers": 3, "listen": "reuseport", "daemon": True}
    with servers.nginx(ours, certificates["p256"], tmp_path, **options) as server:
        answers = []
        while len(set(answers)) < 3 and len(answers) < 200:
            answers.append(answering_pid(stock, server))
        assert len(set(answers)) == 3
        keys = {read_key_share(say_hello(server)) for _ in range(300)}
    assert len(keys) == 300
    assert ours.requests() == {
        "x25519-keygen": len(answers) + 300,
        "x25519-derive": len(answers) + 300,
        "p256-sign": len(answers) + 300,
    }


@needs_root
@pytest.mark.parametrize("mode", ["", "ssl-mode-async"])
def test_haproxy_counts_from_a_chroot_as_nobody(ours, stock, certificates, tmp_path, mode):
    jail = tmp_path / "empty"
    jail.mkdir()
    main = f"chroot {jail}\n user nobody\n group nogroup\n {mode}"
    with servers.haproxy(ours, certificates["ed25519"], tmp_path, main=main, daemon=True) as server:
        worker = Path(f"/proc/{answering_pid(stock, server)}")
        assert (worker / "root").readlink() == jail
        assert "Uid:\t0" not in (worker / "status").read_text()
        assert_serves_through_the_provider(ours, stock, server)


def test_reload_under_load(start, ours, stock):
    with start("ed25519", daemon=True) as server:
        with under_load(ours, stock, server):
            reload(stock, server)
            reload(stock, server)
        assert_serves_through_the_provider(ours, stock, server)


def test_only_haproxy_reads_openssl_conf_again_on_reload(start, ours, stock):
    with start(daemon=True) as server:
        handshakes(stock, server, 1)
        ours.path.write_text("")
        reload(stock, server)
        before = ours.requests()["x25519-derive"]
        handshakes(stock, server, 5)
        assert ours.requests()["x25519-derive"] - before == (5 if is_nginx(server) else 0)


def test_nginx_binary_upgrade_under_load(ours, stock, certificates, tmp_path):
    options = {"main": "env OPENSSL_CONF;", "daemon": True}
    with servers.nginx(ours, certificates["ed25519"], tmp_path, **options) as server:
        with under_load(ours, stock, server):
            old = server.pids()
            os.kill(server.pid, signal.SIGUSR2)
            servers.wait_until(lambda: len(server.pids() - old) == 2, "a new master and worker")
            os.kill(server.pid, signal.SIGQUIT)
            servers.wait_until(lambda: not old & server.pids(), "the old master to leave")
        assert_serves_through_the_provider(ours, stock, server)


def test_a_stats_file_that_cannot_be_opened_stops_no_server(
    configure, stock, certificates, tmp_path
):
    config = configure(stats_file=tmp_path / "missing" / "stats")
    with servers.nginx(config, certificates["ed25519"], tmp_path) as server:
        handshakes(stock, server, 5)
        assert str(config.build.module) in Path(f"/proc/{server.pid}/maps").read_text()
