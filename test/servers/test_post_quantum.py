"""X25519MLKEM768 in unmodified nginx and HAProxy, under `limbslice config --post-quantum`."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from harness import servers
from harness.clients import ML_KEM_MODULUS, hybrid_share, read_alert, read_key_share, say_hello
from harness.tls import P256, X25519, X25519MLKEM768, Peer

ILLEGAL_PARAMETER = 47


def served(count):
    return dict.fromkeys(["mlkem768-encaps", "x25519-keygen", "x25519-derive", "p256-sign"], count)


@pytest.fixture(params=[*servers.KINDS, "haproxy-async-always"])
def start(request, post_quantum, certificates, tmp_path):
    """Starts each kind of server in turn. None has a list of groups of its own."""
    kind = request.param.removesuffix("-always")
    pauses = kind != request.param
    if pauses:
        request.getfixturevalue("avx2")
        with post_quantum.path.open("a") as file:
            file.write("[limbslice_sect]\nasync_batching = always\n")

    @contextmanager
    def start_server(*, in_bursts=False):
        with servers.KINDS[kind](post_quantum, certificates["p256"], tmp_path) as server:
            yield server
        if pauses and in_bursts:
            assert post_quantum.counters()["x25519-derive.batched"] > 0

    return start_server


@pytest.fixture
def fetch_with_curl(curl35, stock, certificates):
    """Makes `count` connections at once, and returns the group of each."""

    def fetch(server, count):
        options = ["-sSv", "--fail", "--cacert", certificates["p256"], "--no-sessionid"]
        options += ["--parallel", "--parallel-immediate", "-H", "Connection: close"]
        log = stock.run(curl35, *options, *[server.url] * count).stderr
        return re.findall(r"SSL connection using TLSv1.3 / \S+ / (\S+)", log)

    return fetch


def wait_for_hellos(server, count, client):
    servers.wait_until(lambda: server.unread_count() >= count or client.done(), "the hellos")


def test_curl_on_openssl_35(start, post_quantum, fetch_with_curl):
    with start(in_bursts=True) as server, ThreadPoolExecutor() as pool:
        assert fetch_with_curl(server, 1) == ["X25519MLKEM768"]
        with server.held():
            burst = pool.submit(fetch_with_curl, server, 32)
            wait_for_hellos(server, 32, burst)
        assert burst.result() == ["X25519MLKEM768"] * 32
    assert post_quantum.requests() == served(33)


def test_go_client(start, post_quantum, hybrid_go_peer, stock, certificates):
    with start() as server:
        arguments = [server.address, certificates["p256"], "1.3", str(X25519MLKEM768)]
        assert " 200 OK" in stock.run(hybrid_go_peer, "client", *arguments).stdout
    assert post_quantum.requests() == served(1)


def test_a_client_that_must_be_asked_for_its_share(start, post_quantum, stock35):
    with start() as server:
        # The server lacks the one group for which this client sends a share.
        handshake = stock35.connect(server, "-groups MLKEM1024:X25519MLKEM768")
    assert (handshake.group, handshake.was_retried) == (X25519MLKEM768, True)
    assert post_quantum.requests() == served(1)


def test_clients_without_the_group_still_connect(start, post_quantum, stock, stock35):
    with start() as server:
        for options, group in [("-groups X25519:P-256", X25519), ("-groups P-256", P256)]:
            handshake = Peer.of(stock).connect(server, options)
            assert (handshake.group, handshake.was_retried) == (group, False)
        assert stock35.connect(server, "-tls1_2").group == X25519
    assert post_quantum.requests() == {
        "x25519-keygen": 2,
        "x25519-derive": 2,
        "p256-keygen": 1,
        "p256-ecdh": 1,
        "p256-sign": 3,
    }


def test_a_bad_share_fails_alone(start, post_quantum, fetch_with_curl):
    order_8 = bytes.fromhex("e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800")
    bad = {
        "short": hybrid_share()[:-1],
        "long": hybrid_share() + b"\0",
        "ML-KEM alone": hybrid_share()[:-32],
        "X25519 alone": os.urandom(32),
        "first coefficient": hybrid_share(coefficients={0: ML_KEM_MODULUS}),
        "last coefficient": hybrid_share(coefficients={767: 4095}),
        "zero point": hybrid_share(point=bytes(32)),
        "point of order 8": hybrid_share(point=order_8),
    }
    largest = dict.fromkeys(range(768), ML_KEM_MODULUS - 1)
    with start(in_bursts=True) as server, ThreadPoolExecutor() as pool:
        with server.held():
            # Real clients on both sides of the bad ones prove their neighbours' secrets right.
            before = pool.submit(fetch_with_curl, server, 7)
            wait_for_hellos(server, 7, before)
            hellos = {name: say_hello(server, share, X25519MLKEM768) for name, share in bad.items()}
            good = say_hello(server, hybrid_share(coefficients=largest), X25519MLKEM768)
            after = pool.submit(fetch_with_curl, server, 8)
            wait_for_hellos(server, 16 + len(bad), after)
        alerts = {name: read_alert(hello) for name, hello in hellos.items()}
        assert alerts == dict.fromkeys(bad, ILLEGAL_PARAMETER)
        assert read_key_share(good, X25519MLKEM768)
        assert before.result() + after.result() == ["X25519MLKEM768"] * 15
        assert fetch_with_curl(server, 1) == ["X25519MLKEM768"]
    # The two bad points are found by deriving.
    assert post_quantum.requests()["x25519-derive"] == 17 + 2


@pytest.mark.parametrize(
    ("kind", "own_list", "complaint"),
    [
        ("nginx", {"server": "ssl_ecdh_curve X25519MLKEM768:X25519;"}, "set1_curves_list"),
        ("haproxy", {"bind": "curves X25519MLKEM768:X25519"}, "unable to set SSL curves list"),
    ],
    ids=["nginx", "haproxy"],
)
def test_without_the_module(
    kind, own_list, complaint, build, ours, post_quantum, stock35, certificates, tmp_path
):
    def negotiate(config, **options):
        with servers.KINDS[kind](config, certificates["p256"], tmp_path, **options) as server:
            group = stock35.connect(server).group
            assert server.log() == ""
        return group

    assert negotiate(ours, **own_list) == X25519MLKEM768
    assert ours.requests() == served(1)

    for config in (ours, post_quantum):
        config.path.write_text(config.path.read_text().replace(str(build.module), "/nowhere.so"))
    if build.openssl_version >= (3, 5):
        assert negotiate(post_quantum) == negotiate(ours, **own_list) == X25519MLKEM768
    else:
        assert negotiate(post_quantum) == X25519
        with pytest.raises(RuntimeError, match=complaint):
            negotiate(ours, **own_list)
