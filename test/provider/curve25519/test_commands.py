"""The openssl commands give the same files and messages with the provider as without it."""

import shlex

import pytest

from harness import servers

TYPES = ["X25519", "ED25519"]

# Each command's output is fixed by its input. Beside it stands the counter that it must raise.
SAME_OUTPUT = [
    *((f"pkey -in {kind}.pem -text", None) for kind in TYPES),
    *((f"pkey -in {kind}.pem -check -pubout -outform DER", None) for kind in TYPES),
    *((f"pkey -in {kind}.pub -pubin -pubcheck -text_pub", None) for kind in TYPES),
    *((f"pkey -in {kind}.der -inform DER -passin pass:word", None) for kind in TYPES),
    ("pkeyutl -derive -inkey X25519.pem -peerkey peer.pub", "x25519-derive"),
    ("pkeyutl -sign -rawin -inkey ED25519.pem -in message", "ed25519-sign"),
    ("pkeyutl -verify -rawin -pubin -inkey ED25519.pub -in message -sigfile sig", "ed25519-verify"),
    ("req -new -key ED25519.pem -subj /CN=a", "ed25519-sign"),
    ("req -in request.pem -verify -text", "ed25519-verify"),
    ("x509 -in ca.pem -x509toreq -key ED25519.pem", "ed25519-sign"),
    ("verify -check_ss_sig -CAfile ca.pem ca.pem", "ed25519-verify"),
]

SAME_FAILURE = [
    "pkeyutl -derive -inkey X25519.pem -peerkey zero.der -peerform DER",
    "pkeyutl -derive -inkey X25519.pem -peerkey ED25519.pub",
    "pkeyutl -sign -rawin -inkey X25519.pem -in message",
    "pkeyutl -sign -rawin -digest sha256 -inkey ED25519.pem -in message",
    "pkeyutl -verify -rawin -pubin -inkey ED25519.pub -in ca.pem -sigfile sig",
    "pkey -in ED25519.der -inform DER -passin pass:wrong",
    "genpkey -algorithm X25519 -pkeyopt group:x448",
    "genpkey -genparam -algorithm X25519",
]


def run(config, folder, line, check=True):
    return config.openssl(*shlex.split(line), cwd=folder, check=check)


@pytest.fixture(scope="module")
def files(stock, tmp_path_factory):
    """Keys and certificates that stock OpenSSL made."""
    folder = tmp_path_factory.mktemp("files")
    (folder / "message").write_text("A message\r\n")
    (folder / "zero.der").write_bytes(bytes.fromhex("302a300506032b656e032100") + bytes(32))
    for name, kind in [("X25519", "X25519"), ("ED25519", "ED25519"), ("peer", "X25519")]:
        run(stock, folder, f"genpkey -algorithm {kind} -out {name}.pem")
        run(stock, folder, f"pkey -in {name}.pem -pubout -out {name}.pub")
        encrypt = "pkcs8 -topk8 -outform DER -passout pass:word"
        run(stock, folder, f"{encrypt} -in {name}.pem -out {name}.der")
    run(stock, folder, "pkeyutl -sign -rawin -inkey ED25519.pem -in message -out sig")
    run(stock, folder, "req -new -key ED25519.pem -subj /CN=a -out request.pem")
    authority = "-subj /CN=ca -addext basicConstraints=critical,CA:true"
    run(stock, folder, f"req -x509 -key ED25519.pem {authority} -out ca.pem")
    return folder


@pytest.mark.parametrize(("line", "operation"), SAME_OUTPUT)
def test_same_output(stock, ours, files, line, operation):
    theirs, mine = run(stock, files, line), run(ours, files, line)
    assert theirs.stdout
    assert (mine.stdout, mine.stderr) == (theirs.stdout, theirs.stderr)
    if operation:
        assert ours.counters()[f"{operation}.requests"] > 0


@pytest.mark.parametrize("line", SAME_FAILURE)
def test_same_failure(stock, ours, files, line):
    theirs, mine = run(stock, files, line, check=False), run(ours, files, line, check=False)
    assert theirs.returncode > 0
    assert (mine.returncode, mine.stdout) == (theirs.returncode, theirs.stdout)


@pytest.mark.parametrize("kind", TYPES)
@pytest.mark.parametrize("form", ["", "-outform DER", "-aes256", "-aes256 -outform DER"])
def test_generated_keys_load_in_stock(stock, ours, tmp_path, kind, form):
    run(ours, tmp_path, f"genpkey -algorithm {kind} {form} -pass pass:word -out key")
    read = "pkey -in key -passin pass:word -check -text"
    assert "Key is valid" in run(stock, tmp_path, read).stdout
    assert run(ours, tmp_path, read).stdout == run(stock, tmp_path, read).stdout
    assert ours.counters()[f"{kind.lower()}-keygen.requests"] == 1


def test_certificates_pass_to_stock(stock, ours, files, tmp_path):
    run(ours, tmp_path, "req -newkey ed25519 -nodes -keyout key -subj /CN=a -out request")
    (tmp_path / "extensions").write_text("basicConstraints = CA:false\n")
    issue = f"x509 -req -in request -CA {files}/ca.pem -CAkey {files}/ED25519.pem -set_serial 1"
    issue += " -extfile extensions"
    run(ours, tmp_path, f"{issue} -out signing.pem")
    run(ours, tmp_path, f"{issue} -force_pubkey {files}/X25519.pub -out exchange.pem")
    run(stock, tmp_path, f"verify -CAfile {files}/ca.pem signing.pem exchange.pem")
    counters = ours.counters()
    assert (counters["ed25519-keygen.requests"], counters["ed25519-sign.requests"]) == (1, 3)


def test_pkcs12_passes_both_ways(stock, ours, files, tmp_path):
    key = files / "ED25519.pem"
    for writer, reader in [(ours, stock), (stock, ours)]:
        export = f"pkcs12 -export -in {files}/ca.pem -inkey {key} -passout pass:word -out bundle"
        run(writer, tmp_path, export)
        opened = run(reader, tmp_path, "pkcs12 -in bundle -passin pass:word -nodes")
        assert key.read_text() in opened.stdout


@pytest.mark.parametrize("attributes", ["", "-noattr"])
def test_cms_signs_wherever_stock_does(build, stock, ours, files, tmp_path, attributes):
    sign = f"cms -sign -binary -nodetach -md sha512 {attributes} -in {files}/message -out signed"
    sign += f" -signer {files}/ca.pem -inkey {files}/ED25519.pem"
    verify = f"cms -verify -binary -in signed -CAfile {files}/ca.pem -purpose any"

    def round_trip(writer, reader):
        signed = run(writer, tmp_path, sign, check=False)
        verified = run(reader, tmp_path, verify, check=False)
        return signed.returncode, verified.returncode, verified.stdout

    expected = round_trip(stock, stock)
    assert round_trip(ours, stock) == round_trip(stock, ours) == expected
    if build.openssl_version >= (4, 0) and not attributes:
        assert expected == (0, 0, "A message\n")
    if expected[:2] == (0, 0):
        counters = ours.counters()
        assert counters["ed25519-sign.requests"] > 0 and counters["ed25519-verify.requests"] > 0


def handshake(server_config, client_config, certificate, folder, options):
    """What s_client prints of one handshake with certificates on both sides."""
    port = servers.free_port()
    identity = ["-cert", certificate, "-CAfile", certificate, "-verify_return_error"]
    command = [server_config.build.openssl, "s_server", "-accept", f"127.0.0.1:{port}", "-www"]
    with servers.serve([*command, "-Verify", "1", *identity], server_config, port, folder) as peer:
        client = ["s_client", "-connect", peer.address, "-ign_eof", *identity, *options]
        return client_config.openssl(*client, stdin="GET / HTTP/1.0\r\n\r\n").stdout


@pytest.mark.parametrize("side", ["server", "client"])
@pytest.mark.parametrize("version", ["-tls1_2", "-tls1_3"])
def test_default_handshake(build, stock, ours, certificates, tmp_path, side, version):
    server, client = (ours, stock) if side == "server" else (stock, ours)
    report = handshake(server, client, certificates["ed25519"], tmp_path, [version])
    hybrid = version == "-tls1_3" and build.openssl_version >= (3, 5)
    assert ("group: X25519MLKEM768" if hybrid else "Temp Key: X25519") in report
    assert "200 ok" in report
    counters = ours.counters()
    assert counters["x25519-keygen.requests"] > 0 and counters["ed25519-verify.requests"] > 0
    assert (counters["x25519-derive.requests"], counters["ed25519-sign.requests"]) == (1, 1)


def client_hello_extensions(config, certificate, folder, options):
    """The extensions of the first ClientHello by number, from the dump that -msg prints."""
    report = handshake(config, config, certificate, folder, ["-msg", *options])
    dump = report.split("ClientHello\n")[1].split("<<<")[0]
    rest = bytes.fromhex(dump)[38:]  # after the header, version and random

    def take(length_bytes):
        nonlocal rest
        end = length_bytes + int.from_bytes(rest[:length_bytes], "big")
        field, rest = rest[length_bytes:end], rest[end:]
        return field

    take(1), take(2), take(1)  # session, cipher suites, compression
    rest = take(2)
    extensions = {}
    while rest:
        number, rest = int.from_bytes(rest[:2], "big"), rest[2:]
        extensions[number] = take(2)
    return extensions


@pytest.mark.parametrize("options", [[], ["-tls1_2"], ["-groups", "P-256:X25519"]])
def test_client_hello_is_unchanged(stock, ours, certificates, tmp_path, options):
    groups, signature_algorithms, key_share = 10, 13, 51
    theirs, mine = (
        client_hello_extensions(config, certificates["ed25519"], tmp_path, options)
        for config in (stock, ours)
    )
    assert b"\x00\x1d" in theirs[groups] and b"\x08\x07" in theirs[signature_algorithms]
    for extensions in (theirs, mine):  # a share is random, but its group and size are not
        extensions[key_share] = extensions.get(key_share, b"")[:6]
    assert list(mine.items()) == list(theirs.items())
    assert ours.counters()["ed25519-sign.requests"] == 2
