"""docs/nginx.md and docs/haproxy.md, run as written but with /etc and /run in a private folder."""

import re
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness import servers
from harness.clients import handshakes
from harness.config import TIMEOUT_SECONDS, Config
from harness.docs import run_as_written, snippets


@pytest.mark.parametrize("name", ["nginx", "haproxy"])
def test_turn_on_check_and_roll_back(name, build, stock, certificates, tmp_path, monkeypatch):
    def run(script):
        return run_as_written(stock, script, tmp_path, build.folder)

    scripts = snippets(f"docs/{name}.md", "sh")
    turn_on, find_module, check, name_the_hybrid, check_the_hybrid, roll_back = scripts
    run(f"mkdir -p /etc/{name} /run/")
    run(turn_on)
    (drop_in,) = (tmp_path / f"etc/systemd/system/{name}.service.d").glob("*.conf")
    path = re.fullmatch(r"\[Service\]\nEnvironment=OPENSSL_CONF=(.*)\n", drop_in.read_text())[1]

    options = {"main": "".join(snippets(f"docs/{name}.md", "nginx")), "daemon": True}
    start = getattr(servers, name)
    with start(Config(build, path), certificates["p256"], tmp_path, **options) as server:
        (tmp_path / f"run/{name}.pid").symlink_to(tmp_path / f"{name}.pid")
        assert run(find_module) == f"{build.module}\n"
        handshakes(stock, server, 37)
    assert re.search(r"x25519-derive +37\b", run(check))

    run(name_the_hybrid)
    # A daemon that was killed leaves its pid file behind.
    (tmp_path / f"{name}.pid").unlink()
    with start(Config(build, path), certificates["p256"], tmp_path, **options) as server:
        monkeypatch.setenv("SITE", server.url)
        monkeypatch.setenv("CURL_CA_BUNDLE", str(certificates["p256"]))
        assert re.search(r"mlkem768-encaps +1\b", run(check_the_hybrid))

    run(roll_back)
    assert not drop_in.exists()


def answer_when_all_have_come(listener, count):
    """A back end so slow that `count` connections through the proxy are open at once."""
    with ExitStack() as stack:
        waiting = [stack.enter_context(listener.accept()[0]) for _ in range(count)]
        for connection in waiting:
            connection.recv(4096)
            connection.sendall(b"HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\nok")


@pytest.mark.parametrize("config", ["ours", "always_pausing"])
def test_async_haproxy_at_maxconn_with_a_back_end(request, config, stock, certificates, tmp_path):
    ours = request.getfixturevalue(config)
    (text,) = snippets("docs/haproxy.md", "haproxy")
    if config == "ours":  # the default needs no headroom
        text = text.replace("maxconn 1500", "maxconn 1000")
    maxconn = int(re.search(r"frontend .*\n +maxconn (\d+)", text)[1])
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    port = servers.free_port()
    with socket.create_server(("127.0.0.1", 0), backlog=maxconn) as listener:
        listener.settimeout(TIMEOUT_SECONDS)
        text = text.replace(":443", f"127.0.0.1:{port}")
        text = text.replace(":8080", f":{listener.getsockname()[1]}")
        text = text.replace("/etc/haproxy/site.pem", str(certificates["p256"]))
        (tmp_path / "haproxy.cfg").write_text(text)
        command = [servers.HAPROXY, "-db", "-f", "haproxy.cfg"]

        def back_end():
            # ab sends its first request alone.
            for count in (1, maxconn, maxconn):
                answer_when_all_have_come(listener, count)

        with ThreadPoolExecutor() as pool, servers.serve(command, ours, port, tmp_path) as server:
            answered = pool.submit(back_end)
            handshakes(stock, server, 1 + 2 * maxconn, clients=maxconn + 100)
            answered.result()
    assert ours.requests()["x25519-derive"] > 2 * maxconn
