"""Programs that load the provider as clients, and a peer that is not OpenSSL."""

import re
import sys

import pytest

from harness import servers

MUTUAL_ED25519_HANDSHAKE = {
    "x25519-keygen": 1,
    "x25519-derive": 1,
    "ed25519-sign": 1,
    "ed25519-verify": 1,
}
# A share of X25519MLKEM768, and one of X25519.
HYBRID_OFFER = {"mlkem768-keygen": 1, "x25519-keygen": 2}

PYTHON_CLIENT = """
import http.client, ssl, sys
address, pem, version = sys.argv[1:]
context = ssl.create_default_context(cafile=pem)
context.load_cert_chain(pem)
context.maximum_version = ssl.TLSVersion["TLSv" + version.replace(".", "_")]
connection = http.client.HTTPSConnection(address, context=context)
connection.request("GET", "/")
print(connection.getresponse().read().decode())
"""

CRYPTOGRAPHY_USER = """
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import serialization as s
from cryptography.hazmat.primitives.asymmetric import ed25519, x25519

def through_pem(key):
    pem = key.private_bytes(s.Encoding.PEM, s.PrivateFormat.PKCS8, s.NoEncryption())
    return s.load_pem_private_key(pem, None)

a, b = (x25519.X25519PrivateKey.from_private_bytes(bytes([n]) * 32) for n in (1, 2))
print(a.exchange(b.public_key()).hex())
fresh = x25519.X25519PrivateKey.generate()
print(through_pem(fresh).exchange(a.public_key()) == a.exchange(fresh.public_key()))
try:
    a.exchange(x25519.X25519PublicKey.from_public_bytes(bytes(32)))
except ValueError:
    print("refused a point of low order")

print(ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32)).sign(b"message").hex())
fresh = ed25519.Ed25519PrivateKey.generate()
signature = through_pem(fresh).sign(b"message")
for message in (b"message", b"massage"):
    try:
        fresh.public_key().verify(signature, message)
    except InvalidSignature:
        print("refused", message)
"""


def offers_hybrid(config, version):
    return config.build.openssl_version >= (3, 5) and version == "1.3"


def curl(server, pem, version):
    return ["curl", "-sS", "--cacert", pem, "--cert", pem, "--tls-max", version, server.url]


def python_ssl(server, pem, version):
    return [sys.executable, "-c", PYTHON_CLIENT, server.address, pem, version]


@pytest.fixture
def pem(certificates):
    return certificates["ed25519"]


@pytest.mark.parametrize("version", ["1.2", "1.3"])
@pytest.mark.parametrize("client", [curl, python_ssl])
def test_client_of_stock_nginx(client, version, ours, stock, pem, tmp_path):
    with servers.nginx(stock, pem, tmp_path, **servers.demanding_clients("nginx", pem)) as server:
        answer = ours.run(*client(server, pem, version)).stdout
    _, verdict, group = answer.split()
    assert verdict == "SUCCESS"
    if offers_hybrid(ours, version):
        assert group in {"0x11ec", "X25519MLKEM768"}
        assert ours.requests() == MUTUAL_ED25519_HANDSHAKE | HYBRID_OFFER | {"mlkem768-decaps": 1}
    else:
        assert group == "X25519"
        assert ours.requests() == MUTUAL_ED25519_HANDSHAKE


def test_python_cryptography(ours, stock):
    expected = stock.run(sys.executable, "-c", CRYPTOGRAPHY_USER).stdout
    assert "refused b'massage'" in expected
    assert ours.run(sys.executable, "-c", CRYPTOGRAPHY_USER).stdout == expected
    counts = ours.requests()
    assert (counts["x25519-derive"], counts["ed25519-sign"], counts["ed25519-verify"]) == (4, 2, 2)
    assert counts["x25519-keygen"] >= 1
    assert counts["ed25519-keygen"] >= 1


@pytest.mark.parametrize("version", ["1.2", "1.3"])
def test_go_client(start, go_peer, version, ours, stock, pem):
    with start("ed25519", verify_clients="ed25519") as server:
        answer = stock.run(go_peer, "client", server.address, pem, version).stdout
        assert answer.splitlines()[-1].split()[1] in {"SUCCESS", "1"}
        assert ours.requests() == MUTUAL_ED25519_HANDSHAKE

        impostor = stock.run(go_peer, "impostor", server.address, pem, version, check=False)
        assert impostor.returncode != 0
        assert ours.requests()["ed25519-verify"] == 2


@pytest.mark.parametrize("version", ["1.2", "1.3"])
def test_go_server(go_peer, version, ours, stock, pem, tmp_path):
    port = servers.free_port()
    command = [go_peer, "server", f"127.0.0.1:{port}", pem, version]
    with servers.serve(command, stock, port, tmp_path) as server:
        assert ours.run(*curl(server, pem, version)).stdout == "ok"
    unused = HYBRID_OFFER if offers_hybrid(ours, version) else {}
    assert ours.requests() == MUTUAL_ED25519_HANDSHAKE | unused


def test_openssl_speed_with_async_jobs(ours):
    report = ours.openssl("speed", "-seconds", "1", "-elapsed", "-async_jobs", "14", "ecdhx25519")
    done = int(re.search(r"(\d+) 253-bits ECDH ops", report.stderr)[1])
    assert ours.requests()["x25519-derive"] >= done > 0
