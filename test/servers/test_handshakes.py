"""Unmodified nginx and HAProxy, configured through OPENSSL_CONF alone."""

import pytest

from harness import servers
from harness.clients import handshakes, read_key_share, say_hello


def mean_fill(counters, operation):
    return counters[f"{operation}.batched"] / counters[f"{operation}.batches"]


@pytest.mark.parametrize("version", ["1.2", "1.3"])
@pytest.mark.parametrize("kind", ["p256", "ed25519"])
def test_every_handshake_reaches_the_provider(start, ours, stock, kind, version):
    with start(kind) as server:
        handshakes(stock, server, 10, version=version)
    assert ours.requests() == {"x25519-keygen": 10, "x25519-derive": 10, f"{kind}-sign": 10}
    # RFC 8446 has 3 extractions, 4 traffic secrets, a key and an IV for each, and 2 finished keys.
    schedule = ours.counters()["tls13-kdf.requests"]
    assert schedule >= 10 * 17 if version == "1.3" else schedule == 0


@pytest.mark.parametrize("suite", ["TLS_AES_128_GCM_SHA256", "TLS_AES_256_GCM_SHA384"])
def test_a_resumed_handshake_uses_the_key_schedule(start, ours, stock, tmp_path, suite):
    session = tmp_path / "session.pem"
    with start("ed25519") as server:

        def connect(*options):
            client = ["s_client", "-connect", f"127.0.0.1:{server.port}", "-ciphersuites", suite]
            request = "GET / HTTP/1.0\r\n\r\n"
            answer = stock.openssl(*client, "-ign_eof", *options, stdin=request, check=False)
            return answer.stdout, ours.counters()["tls13-kdf.requests"]

        full, after_full = connect("-sess_out", session)
        resumed, after_resumed = connect("-sess_in", session)
    assert f"New, TLSv1.3, Cipher is {suite}" in full
    assert f"Reused, TLSv1.3, Cipher is {suite}" in resumed
    assert after_full >= 17
    assert after_resumed - after_full >= 17 + 2  # the binder's key, and its finished key
    assert ours.requests()["ed25519-sign"] == 1


@pytest.mark.parametrize("version", ["1.2", "1.3"])
def test_ed25519_client_certificates(start, ours, stock, certificates, version):
    with start("ed25519", verify_clients="ed25519") as server:
        handshakes(
            stock, server, 64, clients=16, version=version, certificate=certificates["ed25519"]
        )
    # ab may open more connections than it needs.
    assert 64 <= ours.requests()["ed25519-verify"] < 64 + 16


def test_a_low_order_key_share_fails_alone(start, ours):
    bad = {5, 16, 17, 30}
    with start() as server:
        with server.held():
            hellos = [say_hello(server, bytes(32) if i in bad else None) for i in range(32)]
        refused = {i for i, hello in enumerate(hellos) if read_key_share(hello) is None}
    assert refused == bad
    assert ours.requests()["x25519-derive"] == 32


@pytest.mark.usefixtures("avx2")
def test_nginx_generates_keys_in_full_batches(ours, stock, certificates, tmp_path):
    with servers.nginx(ours, certificates["p256"], tmp_path) as server:
        handshakes(stock, server, 256)
    counters = ours.counters()
    assert counters["x25519-keygen.batched"] >= 240
    assert mean_fill(counters, "x25519-keygen") >= 3.5
    assert counters["x25519-derive.batches"] == 0


@pytest.mark.usefixtures("avx2")
@pytest.mark.parametrize("threads", [1, 2])
def test_async_haproxy_can_batch_the_derives_of_64_clients(
    always_pausing, certificates, tmp_path, threads
):
    ours = always_pausing
    with servers.haproxy_async(ours, certificates["p256"], tmp_path, threads=threads) as server:
        for _ in range(8):
            with server.held():
                hellos = [say_hello(server) for _ in range(64)]
            assert all(map(read_key_share, hellos))
    counters = ours.counters()
    assert counters["x25519-derive.batched"] > counters["x25519-derive.requests"] / 2
    assert mean_fill(counters, "x25519-derive") >= 3


def test_async_haproxy_hardly_pauses_by_default(ours, stock, certificates, tmp_path):
    with servers.haproxy_async(ours, certificates["ed25519"], tmp_path) as server:
        handshakes(stock, server, 1000, clients=64)
    counters = ours.counters()
    assert counters["x25519-derive.requests"] >= 1000
    assert counters["async.pauses"] <= 10
