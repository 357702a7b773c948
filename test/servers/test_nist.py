"""P-256 in unmodified servers and programs."""

import pytest

from harness import servers
from harness.clients import handshakes
from harness.tls import P256, P384, P521, Peer

CRYPTOGRAPHY = """
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization as s
from cryptography.hazmat.primitives.asymmetric import ec
for curve in ec.SECP256R1(), ec.SECP384R1(), ec.SECP256K1():
    key, peer = ec.generate_private_key(curve), ec.generate_private_key(curve)
    saved = key.private_bytes(s.Encoding.PEM, s.PrivateFormat.PKCS8, s.NoEncryption())
    key = s.load_pem_private_key(saved, None)
    assert key.exchange(ec.ECDH(), peer.public_key()) == peer.exchange(ec.ECDH(), key.public_key())
    request = x509.CertificateSigningRequestBuilder(x509.Name([])).sign(key, hashes.SHA256())
    assert request.is_signature_valid
"""


@pytest.mark.parametrize("version", ["1.2", "1.3"])
def test_client_certificates(start, ours, stock, certificates, version):
    with start("p256", verify_clients="p256") as server:
        handshakes(stock, server, 10, version=version, certificate=certificates["p256"])
    requests = ours.requests()
    assert (requests["p256-sign"], requests["p256-verify"]) == (10, 10)


@pytest.mark.parametrize("version", ["-tls1_2", "-tls1_3"])
def test_every_nist_group_still_works(start, ours, stock, version):
    with start() as server:
        for groups, number in [("P-256", P256), ("P-384:P-256", P384), ("P-521:P-256", P521)]:
            handshake = Peer.of(stock).connect(server, f"{version} -groups {groups}")
            # In TLS 1.2 the client must list the certificate's curve, which the server may prefer.
            assert handshake.group in ({number, P256} if version == "-tls1_2" else {number})
    requests = ours.requests()
    assert requests["p256-sign"] == 3
    assert requests["p256-keygen"] == requests["p256-ecdh"] >= 1


@pytest.mark.parametrize(
    "options", ["", "-tls1_2", "-tls1_2 -groups brainpoolP256r1:secp256k1:K-283:P-384:P-256"]
)
def test_the_client_hello_stays_the_same(ours, stock, certificates, tmp_path, options):
    with Peer.of(stock).serve(certificates["p256"], tmp_path) as server:
        theirs, with_us = (Peer.of(config).connect(server, options) for config in (stock, ours))
    assert with_us.hello == theirs.hello
    assert with_us.group == theirs.group is not None
    assert ours.requests()["p256-verify"] >= 1


@pytest.mark.parametrize("curve", ["secp384r1", "brainpoolP256r1"])
def test_a_certificate_on_another_curve(ours, stock, tmp_path, curve):
    certificate = tmp_path / "site.pem"
    key = ["-nodes", "-keyout", "-", "-newkey", "ec", "-pkeyopt", f"ec_paramgen_curve:{curve}"]
    certificate.write_text(ours.openssl("req", "-x509", "-subj", "/CN=localhost", *key).stdout)
    with servers.nginx(ours, certificate, tmp_path, server=f"ssl_ecdh_curve {curve};") as server:
        assert Peer.of(stock).connect(server, f"-tls1_2 -groups {curve}").group
    assert not [name for name in ours.requests() if name.startswith("p256")]


def test_python_cryptography(ours):
    ours.run("/usr/bin/python3", "-c", CRYPTOGRAPHY)
    # Version 38 signs through ECDSA_sign, which reaches no provider.
    assert {"p256-ecdh": 2, "p256-verify": 1}.items() <= ours.requests().items()
