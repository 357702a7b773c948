"""RSA certificates in unmodified servers."""

import pytest

from harness.clients import handshakes
from harness.tls import Peer


@pytest.fixture(scope="module")
def certificates(stock, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rsa")
    return {"rsa": stock.certificate("rsa", folder / "rsa.pem")}


@pytest.fixture(autouse=True)
def _offered(offered_operations):
    if "rsa2048-sign" not in offered_operations:
        pytest.skip("this CPU lacks RSA kernels that beat stock")


@pytest.mark.parametrize("version", ["1.2", "1.3"])
def test_signs_and_verifies_client_certificates(start, ours, stock, certificates, version):
    with start("rsa", verify_clients="rsa") as server:
        handshakes(stock, server, 10, version=version, certificate=certificates["rsa"])
    requests = ours.requests()
    assert (requests["rsa2048-sign"], requests["rsa2048-verify"]) == (10, 10)
    assert ours.counters()["kernel.signature_check_failures"] == 0


@pytest.mark.parametrize(
    "options",
    [
        "-tls1_2 -sigalgs rsa_pkcs1_sha384",
        "-tls1_2 -sigalgs rsa_pss_rsae_sha256",
        "-tls1_3 -sigalgs rsa_pss_rsae_sha512",
    ],
)
def test_each_padding_with_limbslice_on_either_side(start, ours, stock, options):
    with start("rsa") as server:
        theirs, with_us = (Peer.of(config).connect(server, options) for config in (stock, ours))
    assert with_us.hello == theirs.hello
    assert with_us.group == theirs.group is not None
    assert ours.requests()["rsa2048-sign"] == 2
    assert ours.requests()["rsa2048-verify"] >= 1
