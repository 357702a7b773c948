"""HAProxy never resumes the paused job of a client that has gone, and so leaks it."""

import select

import pytest

from harness import servers
from harness.clients import handshakes, read_key_share, say_hello
from harness.config import TIMEOUT_SECONDS

RESETS = 16_000
BURST = 8


@pytest.mark.usefixtures("avx2")
def test_async_haproxy_outlives_clients_that_reset_mid_handshake(
    always_pausing, stock, certificates, tmp_path
):
    ours = always_pausing
    with servers.haproxy_async(ours, certificates["p256"], tmp_path) as server:
        idle_fds = server.fd_count()
        handshakes(stock, server, 256, clients=64)
        before = server.anonymous_bytes()

        for _ in range(RESETS // BURST):
            with server.held():
                hellos = [say_hello(server) for _ in range(BURST)]
            # The first answer shows that a batch has run, and that the rest of it is still paused.
            select.select(hellos, [], [], TIMEOUT_SECONDS)
            with server.held():
                for hello in hellos:
                    hello.close()
            # The last in the queue: once it is answered, the server has seen the others.
            assert read_key_share(say_hello(server))

        handshakes(stock, server, 256, clients=64)
        assert server.anonymous_bytes() - before < 12_000_000
        servers.wait_until(lambda: server.fd_count() <= idle_fds, "every wait fd to close")
    assert ours.counters()["async.abandoned"] > 0
