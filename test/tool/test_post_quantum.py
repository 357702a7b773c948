"""`limbslice config --post-quantum`, judged by the handshakes that its file makes."""

import pytest

from harness.command import Command
from harness.config import Config
from harness.tls import P256, P384, X25519, X25519MLKEM768, Peer

INIT = "config_diagnostics = 1\nopenssl_conf = init\n[init]\n"
TLS = INIT + "ssl_conf = ssl\n[ssl]\nsystem_default = tls\n[tls]\n"
# Without diagnostics, so that every version passes over a line that it cannot read.
LENIENT_TLS = TLS.removeprefix("config_diagnostics = 1\n")
POLICY = "Ciphersuites = TLS_CHACHA20_POLY1305_SHA256\nSignatureAlgorithms = ECDSA+SHA256\n"

BASES = {
    "empty": "",
    "no TLS section": INIT,
    "no system_default": INIT + "ssl_conf = ssl\n[ssl]\nother = tls\n[tls]\nGroups = P-521\n",
    "no list": TLS + POLICY,
    "list": TLS + "Groups = P-384:P-256\n" + POLICY,
    "curves": TLS + "cURVES = secp384r1 : prime256v1\n",
    "prefixed": TLS + "Groups = X448\n2.groups = P-256:X25519\n",
    "suffixed module": TLS + "Groups = X448\n[init]\nssl_conf.2 = a\n[a]\nsystem_default = b\n"
    "[b]\nGroups = P-256\n",
    "overridden ECDHParameters": LENIENT_TLS + "ECDHParameters = P-521\nGroups = P-256\n",
    "unknown group": LENIENT_TLS + "Groups = P-384\n2.Groups = P-256:P-257\n",
    "lower case": LENIENT_TLS + "Groups = P-384\n2.Groups = p-256\n",
    "repeated group": LENIENT_TLS + "Groups = P-384\n2.Groups = P-256:prime256v1\n",
    "stray colon": LENIENT_TLS + "Groups = P-384\n2.Groups = P-256:\n",
    "tuples": LENIENT_TLS + "Groups = P-384\n2.Groups = ?none:P-256 / *X25519:?X25519MLKEM768\n",
    "optional first": LENIENT_TLS + "Groups = ?none:P-256:X25519\n",
    "DEFAULT": LENIENT_TLS + "Groups = DEFAULT:-X448\n",
    "removed": LENIENT_TLS + "Groups = X25519:X25519MLKEM768:-x25519mlkem768\n",
    "four shares": LENIENT_TLS + "Groups = *P-256:*X25519:*P-384:*X448\n",
}


@pytest.fixture
def base(build, tmp_path):
    return Config(build, tmp_path / "base.cnf")


@pytest.fixture
def generate(limbslice, base, tmp_path):
    def write(text, *options, name="generated"):
        base.path.write_text(text)
        config = Config(base.build, tmp_path / f"{name}.cnf", tmp_path / f"{name}.stats")
        paths = ["--base", base.path, "--stats-file", config.stats_file]
        config.path.write_text(limbslice("config", *paths, *options).stdout)
        return config

    return write


@pytest.fixture(scope="module")
def hybrid_server(build, certificates, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    ours = Config.provider(build, folder / "openssl.cnf")
    groups = "-groups X25519MLKEM768:X25519:P-256:P-384:P-521:X448"
    with Peer.of(ours).serve(certificates["p256"], folder, groups) as server:
        yield server


def without_hybrid(groups):
    return [group for group in groups if group != X25519MLKEM768]


def without_groups(hello):
    """The cipher suites and the extensions, less those that name groups."""
    parts = hello.partition("cipher_suites")[2].split("extension")
    return [
        part for part in parts if not any(s in part for s in ("s, length", "_groups", "_share"))
    ]


@pytest.mark.parametrize("name", BASES)
def test_adds_the_group_and_changes_nothing_else(generate, base, build, hybrid_server, name):
    plain = generate(BASES[name], name="plain")
    config = generate(BASES[name], "--post-quantum")
    before, unflagged, after = (Peer.of(c).connect(hybrid_server) for c in (base, plain, config))
    assert unflagged.hello == before.hello

    assert (after.group, after.was_retried) == (X25519MLKEM768, False)
    assert config.requests()["mlkem768-decaps"] == 1
    assert after.offered == [X25519MLKEM768, *without_hybrid(before.offered)]
    most_shares = 4 if build.openssl_version >= (3, 5) else 1
    assert after.shares == [X25519MLKEM768, *without_hybrid(before.shares)][:most_shares]
    assert without_groups(after.hello) == without_groups(before.hello)

    report = Command(config).json("check")
    assert (report["ok"], report["warnings"]) == (True, [])
    assert report["tls_groups"].lstrip("?*").startswith("X25519MLKEM768")


@pytest.mark.parametrize(
    ("listed", "others"),
    [
        ("P-384:X25519MLKEM768:P-256", [P384, P256]),
        ("X25519MLKEM768:P-256", [P256]),
        ("X25519MLKEM768", []),
    ],
)
def test_moves_the_group_to_the_front(generate, hybrid_server, listed, others):
    config = generate(f"{TLS}Groups = {listed}\n", "--post-quantum")
    handshake = Peer.of(config).connect(hybrid_server)
    assert (handshake.group, handshake.offered) == (X25519MLKEM768, [X25519MLKEM768, *others])


def test_a_server_keeps_to_the_base_s_groups(generate, ours, certificates, tmp_path):
    config = generate(BASES["list"], "--post-quantum")
    expected = {"X25519MLKEM768:P-256": X25519MLKEM768, "P-256": P256, "X25519": None}
    with Peer.of(config).serve(certificates["p256"], tmp_path) as server:
        found = {
            names: Peer.of(ours).connect(server, f"-groups {names}").group for names in expected
        }
    assert found == expected
    assert config.requests()["mlkem768-encaps"] == 1


def test_keeps_this_system_s_groups(generate, base, hybrid_server):
    config = generate(".include /etc/ssl/openssl.cnf\n", "--post-quantum")
    before, after = (Peer.of(c).connect(hybrid_server) for c in (base, config))
    assert after.group == X25519MLKEM768
    assert after.offered == [X25519MLKEM768, *without_hybrid(before.offered)]


def test_builds_on_its_own_output(generate, limbslice, build, hybrid_server, tmp_path):
    first = generate(BASES["list"], "--post-quantum")
    second = Config(build, tmp_path / "second.cnf")
    second.path.write_text(limbslice("config", "--post-quantum", "--base", first.path).stdout)
    assert not first.stats_file.exists(), "a server could not write a file made by config"
    assert Peer.of(second).connect(hybrid_server).offered == [X25519MLKEM768, P384, P256]


def test_a_group_s_name_stays_text(generate, hybrid_server):
    config = generate(LENIENT_TLS + 'Groups = "?a #$b\\"[c]:X25519"\n', "--post-quantum")
    assert Peer.of(config).connect(hybrid_server).offered[:2] == [X25519MLKEM768, X25519]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (INIT + "providers = a\n[a]\nlimbslice = b\n[b]\nDisable = sm2, MLKEM\n", "sm2, MLKEM"),
        (TLS + "Groups = P-256\nECDHParameters = P-384\n", "ECDHParameters = P-384"),
        (INIT + "ssl_conf = ssl\n[ssl]\nother = nowhere\n", "rejects"),
    ],
    ids=["family disabled", "one server group", "broken"],
)
def test_refuses(limbslice, base, text, words):
    base.path.write_text(text)
    result = limbslice("config", "--post-quantum", "--base", base.path, status=1)
    assert result.stdout == ""
    assert words in result.stderr


def test_check_sees_the_family_disabled_later(generate, build, hybrid_server):
    config = generate(BASES["list"], "--post-quantum")
    config.path.write_text(config.path.read_text() + "[limbslice_sect]\ndisable = mlkem\n")
    report = Command(config).json("check")
    group = Peer.of(config).connect(hybrid_server).group
    if build.openssl_version >= (3, 5):
        assert (group, report["warnings"]) == (X25519MLKEM768, [])
    else:
        assert (group, report["tls_groups"]) == (P384, "P-384:P-256")
        (warning,) = report["warnings"]
        assert warning["cause"] == "tls-groups-refused"
        assert "no active provider has a group 'X25519MLKEM768'" in warning["message"]


def test_check_sees_a_missing_module(generate, build):
    config = generate(BASES["list"], "--post-quantum")
    config.path.write_text(config.path.read_text().replace(str(build.module), "/nowhere.so"))
    (error,) = Command(config).json("check", status=1)["errors"]
    assert error["cause"] == "module-missing"
