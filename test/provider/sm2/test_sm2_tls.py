"""The TLS group curveSM2, and SM2 certificates where libssl has them."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness import servers
from harness.config import Config
from harness.docs import snippets


@dataclass(frozen=True)
class Peer:
    config: Config
    openssl: Path

    def serve(self, certificate, folder, options):
        port = servers.free_port()
        command = ["s_server", "-accept", f"127.0.0.1:{port}", "-cert", certificate, "-www"]
        return servers.serve([self.openssl, *command, *options.split()], self.config, port, folder)

    def fetch(self, server, options):
        """The trace of a handshake, and the page if it succeeded."""
        command = ["s_client", "-connect", server.address, "-trace", "-ign_eof", *options.split()]
        request = "GET / HTTP/1.0\r\n\r\n"
        return self.config.run(self.openssl, *command, stdin=request, check=False).stdout


def negotiated_group(trace):
    if not re.search(r"HTTP/1\.[01] 200", trace):
        return None
    return int(re.findall(r"NamedGroup: .*\((\d+)\)", trace)[-1])


def offered_groups(trace):
    extension = re.search(r"supported_groups.*\n((?:.*\(\d+\)\n)+)", trace)[1]
    return [int(number) for number in re.findall(r"\((\d+)\)\n", extension)]


def offered_signatures(trace):
    return re.search(r"signature_algorithms\(13\).*\n((?:.*\(0x\w+\)\n)+)", trace)[1]


@pytest.fixture
def we(build, ours):
    return Peer(ours, build.openssl)


@pytest.fixture
def stock4(build, stock):
    command = (
        build.openssl if build.openssl_version >= (4, 0) else build.cache("LIMBSLICE_OPENSSL4")
    )
    if not command:
        pytest.skip("configure with -DLIMBSLICE_OPENSSL4=PATH")
    return Peer(stock, Path(command))


def handshake(client, server, certificate, folder, options):
    with server.serve(certificate, folder, options) as running:
        return negotiated_group(client.fetch(running, options))


def assert_exchanges(config, count):
    counters = config.counters()
    assert counters["sm2-keygen.requests"] == counters["sm2-ecdh.requests"] == count


def test_the_group_is_used_only_when_listed(build, we, stock, certificates, tmp_path):
    built_in = build.openssl_version >= (4, 0)
    without_us = Peer(stock, build.openssl)
    with we.serve(certificates["p256"], tmp_path, "") as server:
        for version in ("", "-tls1_2", "-tls1_3"):
            trace, expected = (peer.fetch(server, version) for peer in (we, without_us))
            offered = offered_groups(trace)
            assert offered == offered_groups(expected)
            assert offered_signatures(trace) == offered_signatures(expected)

            assert 29 in offered
            assert built_in or 41 not in offered
        assert negotiated_group(we.fetch(server, "-groups curveSM2")) == (41 if built_in else None)


def test_tls12_does_not_get_the_group(we, certificates, tmp_path):
    with we.serve(certificates["p256"], tmp_path, "-groups curveSM2:P-256") as server:
        trace = we.fetch(server, "-tls1_2 -groups curveSM2:P-256")
    assert offered_groups(trace) == [23]
    assert "HTTP/1.0 200" in trace
    assert_exchanges(we.config, 0)


@pytest.mark.parametrize("we_are_client", [True, False], ids=["client", "server"])
@pytest.mark.parametrize(("group", "number"), [("curveSM2", 41), ("curveSM2MLKEM768", 4590)])
def test_against_stock_4(build, we, stock4, certificates, tmp_path, we_are_client, group, number):
    if "MLKEM" in group and build.openssl_version < (4, 0):
        pytest.skip("the hybrid group needs OpenSSL 4.0")
    peers = (we, stock4) if we_are_client else (stock4, we)
    assert handshake(*peers, certificates["p256"], tmp_path, f"-groups {group}") == number
    assert_exchanges(we.config, 1)


@pytest.mark.parametrize("we_are_client", [True, False], ids=["client", "server"])
def test_sm2_certificate_against_stock_4(build, we, stock4, tmp_path, we_are_client):
    if build.openssl_version < (4, 0):
        pytest.skip("SM2 certificates in TLS need OpenSSL 4.0")
    certificate = tmp_path / "sm2.pem"
    request = "req -x509 -newkey sm2 -nodes -keyout - -subj /CN=localhost"
    certificate.write_text(stock4.config.openssl(*request.split()).stdout)
    peers = (we, stock4) if we_are_client else (stock4, we)
    options = "-groups curveSM2 -ciphersuites TLS_SM4_GCM_SM3"
    assert handshake(*peers, certificate, tmp_path, options) == 41
    assert (
        we.config.counters()["sm2-verify.requests" if we_are_client else "sm2-sign.requests"] >= 1
    )


@pytest.mark.servers
@pytest.mark.parametrize("client", ["we", "stock4"])
def test_under_nginx(request, build, configure, certificates, tmp_path, client):
    if build.openssl != Path("/usr/bin/openssl"):
        pytest.skip("nginx uses the system's libcrypto")
    peer = request.getfixturevalue(client)
    (directive,) = snippets("docs/sm2.md", "nginx")
    config = configure()
    with servers.nginx(config, certificates["p256"], tmp_path, server=directive) as server:
        for _ in range(3):
            assert negotiated_group(peer.fetch(server, "-groups curveSM2")) == 41
        assert negotiated_group(peer.fetch(server, "-groups X25519")) == 29
    assert_exchanges(config, 3)
