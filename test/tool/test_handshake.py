"""limbslice handshake. No time is asserted."""

import os
import pty
import subprocess

import pytest

QUICK = ["handshake", "--seconds", "0.01"]
EXCHANGE, SIGNATURE, CLIENT, SCHEDULE = (
    "key exchange",
    "signature",
    "client's signature",
    "key schedule",
)


@pytest.fixture
def site(stock, certificates, tmp_path):
    """The P-256 certificate and its key, in a file each."""
    stock.openssl("x509", "-in", certificates["p256"], "-out", tmp_path / "site.pem")
    stock.openssl("pkey", "-in", certificates["p256"], "-out", tmp_path / "site.key")
    return tmp_path / "site.pem", tmp_path / "site.key"


def test_without_arguments_it_shows_common_certificates(limbslice, offered_operations):
    rows = limbslice.json(*QUICK)
    assert [(row["certificate"], row["mode"]) for row in rows] == [
        *((kind, "full") for kind in ["RSA-2048", "RSA-4096", "Ed25519", "P-384", "P-256"]),
        *[("P-256", "resumed"), ("P-256", "mutual")],
    ]
    assert all(row["stock_us"] > 0 and row["limbslice_us"] > 0 for row in rows)
    rsa = [] if "rsa2048-sign" in offered_operations else [SIGNATURE]
    assert [row["left"] for row in rows] == [rsa, rsa, [], [], [], [], []]
    assert "Linux's work and the server's own come on top" in limbslice(*QUICK).stdout


def test_a_site_s_own_files(limbslice, site, certificates):
    site[0].write_bytes(b"\xef\xbb\xbf" + site[0].read_bytes().replace(b"\n", b"\r\n"))
    own = [*QUICK, "--cert", site[0], "--key", site[1]]
    assert [row["mode"] for row in limbslice.json(*own)] == ["full", "resumed"]
    rows = limbslice.json(*own, "--client-cert", certificates["p384"])
    assert {row["mode"]: row["served"] for row in rows} == {
        "full": [EXCHANGE, SIGNATURE, SCHEDULE],
        "resumed": [EXCHANGE, SCHEDULE],
        "mutual": [EXCHANGE, SIGNATURE, CLIENT, SCHEDULE],
    }


def test_it_names_what_is_left_to_openssl(limbslice, stock, tmp_path):
    pem = tmp_path / "p521.pem"
    key = ["-nodes", "-keyout", "-", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-521"]
    pem.write_text(stock.openssl("req", "-x509", "-subj", "/CN=a", *key).stdout)
    *_, mutual = limbslice.json(*QUICK, "--cert", pem, "--client-cert", pem, "--groups", "X448")
    assert (mutual["certificate"], mutual["group"].upper()) == ("P-521", "X448")
    assert (mutual["served"], mutual["left"]) == ([SCHEDULE], [EXCHANGE, SIGNATURE, CLIENT])


@pytest.mark.parametrize(
    ("groups", "without"), [("X25519MLKEM768", "x25519"), ("X25519MLKEM768, P-384", "secp384r1")]
)
def test_the_hybrid_group(limbslice, stock, certificates, groups, without):
    stock_has_it = "MLKEM" in stock.openssl("list", "-kem-algorithms").stdout
    full, _ = limbslice.json(*QUICK, "--cert", certificates["p256"], "--groups", groups)
    assert (full["group"], full["left"]) == ("X25519MLKEM768", [])
    assert full["stock_group"] == (full["group"] if stock_has_it else without)


def test_each_fault_in_a_file_is_named(limbslice, stock, site, certificates, tmp_path):
    certificate, key = site
    locked, der, cut = tmp_path / "locked.key", tmp_path / "site.der", tmp_path / "cut.pem"
    stock.openssl("pkey", "-in", key, "-aes128", "-passout", "pass:word", "-out", locked)
    stock.openssl("x509", "-in", certificate, "-outform", "DER", "-out", der)
    cut.write_text(certificate.read_text() + certificate.read_text()[:200])
    for chain, private, message in [
        (certificate, locked, f"the key in {locked} is encrypted"),
        (certificate, tmp_path / "absent", "absent: No such file"),
        (certificate, tmp_path, "is a folder"),
        (certificate, certificate, f"{certificate} has no private key"),
        (certificate, certificates["ed25519"], "does not match the first certificate"),
        (der, key, f"{der} has no certificate in PEM form"),
        (cut, key, f"{cut} has a damaged certificate"),
    ]:
        for side in ["--", "--client-"]:
            result = limbslice(*QUICK, f"{side}cert", chain, f"{side}key", private, status=1)
            assert message in result.stderr


def test_an_encrypted_key_can_come_through_a_pipe(build, stock, site):
    locked = stock.openssl("pkey", "-in", site[1], "-aes128", "-passout", "pass:word").stdout
    site[1].write_text(locked)
    script = (
        '"$0" handshake --seconds 0.01 --cert "$1" --key <(openssl pkey -passin pass:word -in "$2")'
    )
    assert "P-256" in stock.run("bash", "-c", script, build.command, *site).stdout


def test_wrong_usage(limbslice, site):
    assert "--key needs --cert" in limbslice(*QUICK, "--key", site[1], status=2).stderr
    assert "refuses the groups 'P-257'" in limbslice(*QUICK, "--groups", "P-257", status=2).stderr


def test_progress_goes_only_to_a_terminal(limbslice, build, certificates):
    words = [*QUICK, "--cert", certificates["p256"]]
    assert limbslice(*words).stderr == ""
    screen, terminal = pty.openpty()
    subprocess.run([build.command, *words], stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.close(terminal)
    assert b"[1/2] P-256, full" in os.read(screen, 1000)
    os.close(screen)


def test_it_opens_no_socket_and_writes_no_file(build, stock, certificates, tmp_path):
    log = tmp_path / "calls"
    trace = ["strace", "-f", "-o", log, "-e", "trace=%network,%file"]
    stock.run(*trace, build.command, *QUICK, "--cert", certificates["p256"])
    calls = log.read_text()
    assert str(certificates["p256"]) in calls
    assert not [
        word for word in ["socket", "O_WRONLY", "O_RDWR", "O_CREAT", "mkdir"] if word in calls
    ]
