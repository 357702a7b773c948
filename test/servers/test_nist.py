"""P-256 and P-384 in unmodified servers and programs."""

import pytest

from harness import servers
from harness.clients import handshakes
from harness.config import KEY_OPTIONS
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
@pytest.mark.parametrize("curve", ["p256", "p384"])
def test_client_certificates(start, ours, stock, certificates, curve, version):
    with start(curve, verify_clients=curve) as server:
        handshakes(stock, server, 10, version=version, certificate=certificates[curve])
    requests = ours.requests()
    assert (requests[f"{curve}-sign"], requests[f"{curve}-verify"]) == (10, 10)


def issue(stock, path, kind, issuer=None, extension="basicConstraints=critical,CA:true"):
    """A new key and its certificate, named after the file and signed by the issuer."""
    key = ["-nodes", "-keyout", "-", "-newkey", *KEY_OPTIONS[kind]]
    signer = [
        "-sha384",
        "-addext",
        extension,
        *(["-CA", issuer, "-CAkey", issuer] if issuer else []),
    ]
    path.write_text(
        stock.openssl("req", "-x509", "-subj", f"/CN={path.stem}", *key, *signer).stdout
    )
    return path


@pytest.mark.parametrize("is_trusted", [True, False])
def test_nginx_verifies_a_back_end_through_a_p384_intermediate(
    ours, stock, certificates, tmp_path, is_trusted
):
    trusted = issue(stock, tmp_path / "root.pem", "p384")
    middle = issue(stock, tmp_path / "intermediate.pem", "p384", trusted)
    if not is_trusted:
        issue(stock, trusted, "p384")  # the same name, with another key
    leaf = issue(stock, tmp_path / "back.pem", "p256", middle, "subjectAltName=DNS:back")
    leaf.write_text(leaf.read_text() + stock.openssl("x509", "-in", middle).stdout)
    (tmp_path / "back").mkdir()
    with servers.nginx(stock, leaf, tmp_path / "back") as back:
        proxy = f"""location / {{ proxy_pass {back.url}; proxy_ssl_verify on; proxy_ssl_name back;
          proxy_ssl_trusted_certificate {trusted}; proxy_ssl_session_reuse off; }}"""
        with servers.nginx(ours, certificates["ed25519"], tmp_path, answer=proxy) as front:
            answers = [
                stock.run("curl", "-ks", "-w", " %{http_code}", front.url).stdout for _ in range(3)
            ]
    assert {answer.split()[-1] for answer in answers} == {"200" if is_trusted else "502"}
    if is_trusted:  # the intermediate's signature, the leaf's, and the handshake's
        assert (ours.requests()["p384-verify"], ours.requests()["p256-verify"]) == (6, 3)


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
    assert requests.get("p384-ecdh", 0) == 1 or version == "-tls1_2"


@pytest.mark.parametrize(
    "options", ["", "-tls1_2", "-tls1_2 -groups brainpoolP256r1:secp256k1:K-283:P-384:P-256"]
)
def test_the_client_hello_stays_the_same(ours, stock, certificates, tmp_path, options):
    with Peer.of(stock).serve(certificates["p256"], tmp_path) as server:
        theirs, with_us = (Peer.of(config).connect(server, options) for config in (stock, ours))
    assert with_us.hello == theirs.hello
    assert with_us.group == theirs.group is not None
    assert ours.requests()["p256-verify"] >= 1


@pytest.mark.parametrize("curve", ["secp521r1", "brainpoolP256r1"])
def test_a_certificate_on_another_curve(ours, stock, tmp_path, curve):
    certificate = tmp_path / "site.pem"
    key = ["-nodes", "-keyout", "-", "-newkey", "ec", "-pkeyopt", f"ec_paramgen_curve:{curve}"]
    certificate.write_text(ours.openssl("req", "-x509", "-subj", "/CN=localhost", *key).stdout)
    with servers.nginx(ours, certificate, tmp_path, server=f"ssl_ecdh_curve {curve};") as server:
        assert Peer.of(stock).connect(server, f"-tls1_2 -groups {curve}").group
    assert not [name for name in ours.requests() if name.startswith(("p256", "p384"))]


def test_python_cryptography(ours):
    ours.run("/usr/bin/python3", "-c", CRYPTOGRAPHY)
    # Version 38 signs through ECDSA_sign, which reaches no provider.
    assert {"p256-ecdh": 2, "p256-verify": 1, "p384-ecdh": 2}.items() <= ours.requests().items()
