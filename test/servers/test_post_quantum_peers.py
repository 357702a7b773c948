"""X25519MLKEM768 between OpenSSL with the provider and peers that have their own."""

import pytest

from harness import servers
from harness.tls import P256, X25519, X25519MLKEM768, Peer

CLIENT = dict.fromkeys(
    ["mlkem768-keygen", "mlkem768-decaps", "x25519-keygen", "x25519-derive", "p256-verify"], 1
)


@pytest.fixture
def pem(certificates):
    return certificates["p256"]


def test_client_of_stock_35(post_quantum, stock35, pem, tmp_path):
    with stock35.serve(pem, tmp_path) as server:
        handshake = Peer.of(post_quantum).connect(server)
    assert (handshake.group, handshake.was_retried) == (X25519MLKEM768, False)
    # A client on 3.5 also sends a share of X25519.
    assert post_quantum.requests() == CLIENT | {"x25519-keygen": len(handshake.shares)}


def test_client_after_a_retry(ours, stock35, pem, tmp_path):
    with stock35.serve(pem, tmp_path) as server:
        handshake = Peer.of(ours).connect(server, "-groups P-256:X25519MLKEM768")
    assert (handshake.shares, handshake.was_retried) == ([P256], True)
    assert handshake.group == X25519MLKEM768
    assert ours.requests() == CLIENT | {"p256-keygen": 1}


def test_client_of_a_server_without_the_group(post_quantum, stock, build, pem, tmp_path):
    with Peer.of(stock).serve(pem, tmp_path, "-groups X25519") as server:
        handshake = Peer.of(post_quantum).connect(server)
    # Before 3.5 a client sends one share only.
    assert (handshake.group, handshake.was_retried) == (X25519, build.openssl_version < (3, 5))
    assert "mlkem768-decaps" not in post_quantum.requests()


def test_curl_as_a_client_of_go(post_quantum, hybrid_go_peer, stock, pem, tmp_path):
    port = servers.free_port()
    command = [hybrid_go_peer, "server", f"127.0.0.1:{port}", pem, "1.3", str(X25519MLKEM768)]
    with servers.serve(command, stock, port, tmp_path) as server:
        answer = post_quantum.run("curl", "-sS", "--cacert", pem, "--cert", pem, server.url)
    assert answer.stdout == "ok"
    assert post_quantum.requests()["mlkem768-decaps"] == 1


def test_tls12_never_uses_the_group(post_quantum, pem, tmp_path):
    we = Peer.of(post_quantum)
    with we.serve(pem, tmp_path, "-tls1_2") as server:
        old = we.connect(server, "-tls1_2")
        assert X25519MLKEM768 not in old.offered
        assert old.group == X25519
        assert "mlkem768-keygen" not in post_quantum.requests()

        new = we.connect(server)
        assert (new.offered[0], new.group) == (X25519MLKEM768, X25519)
    assert not {"mlkem768-encaps", "mlkem768-decaps"} & set(post_quantum.requests())


@pytest.mark.parametrize("host", ["the build's", "3.5"])
def test_nothing_changes_until_the_group_is_named(request, host, build, ours, stock, pem, tmp_path):
    without_us = request.getfixturevalue("stock35") if host == "3.5" else Peer.of(stock)
    if host == "3.5" and build.openssl_version >= (4, 0):
        pytest.skip("a module for 4.0 does not load into 3.5")
    we = Peer(ours, without_us.openssl)
    is_built_in = host == "3.5" or build.openssl_version >= (3, 5)
    with we.serve(pem, tmp_path) as server:
        for version in ("", "-tls1_2", "-tls1_3"):
            assert we.connect(server, version).hello == without_us.connect(server, version).hello
        assert ("mlkem768-decaps" in ours.requests()) == is_built_in
        assert ours.requests()["x25519-derive"] == 9
        named = we.connect(server, "-groups X25519MLKEM768")
    assert named.offered == [X25519MLKEM768]
    assert named.group == (X25519MLKEM768 if is_built_in else None)
