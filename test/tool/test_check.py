"""`limbslice check` names each fault, and the lines that it offers mend it."""

import pytest

from harness.command import Command
from harness.config import Config

PREFERENCE = "default_properties = ?provider=limbslice"
TLS_SECTION = ["[init]", "ssl_conf = ssl", "[ssl]", "system_default = tls", "[tls]"]

# What to replace in a good file, and by what; the cause; words of the message.
MENDABLE = {
    "no module": ("module = ", "module = /nowhere", "module-missing", "/nowhere/"),
    "no preference": (PREFERENCE, "", "not-preferred", "not preferred"),
    "no alg_section": ("alg_section = algorithms", "", "not-preferred", "not preferred"),
    "outranked": ("?provider=limbslice", "?provider=default", "not-preferred", "provider=default"),
    "misspelt preference": ("=limbslice", "=limbslise", "not-preferred", "limbslise"),
    "mandatory": ("?provider", "provider", "preference-mandatory", "'?'"),
    "default unlisted": ("default = default_provider", "", "default-inactive", "default provider"),
    "default idle": ("activate = 1\n[alg", "[alg", "default-inactive", "default provider"),
    "idle": ("activate = 1\nmodule", "module", "not-activated", "not activated"),
    "unlisted": ("limbslice = limbslice_provider", "", "not-listed", "no limbslice line"),
    "no providers": ("providers = providers", "", "not-listed", "no providers line"),
    "no root": ("openssl_conf", "OpenSSL_Conf", "not-listed", "must be spelt 'openssl_conf'"),
    "bad switch": ("module =", "Key_Pool = disabled\nmodule =", "bad-value", "taken as 'off'"),
    "bad family": ("module =", "disable = sm2, dsa\nmodule =", "bad-value", "taken as 'sm2'"),
    "bad kernel": ("module =", "kernel = avx3\nmodule =", "bad-value", "portable"),
}

OTHERS = {
    "misspelt": ("module =", "keypool = off\nmodule =", "unknown-setting", "'key_pool = off'"),
    "letter case": ("module =", "KEY_pool = off\nmodule =", "unknown-setting", "'key_pool = off'"),
    "unknown": ("module =", "turbo = on\nmodule =", "unknown-setting", "async_batching"),
    "section case": ("[providers]", "[Providers]", "missing-section", "[providers]"),
    "no-break space": ("= providers", "=\u00a0providers", "missing-section", "U+00A0"),
    "old Mac line ends": ("\n", "\r", "unreadable", "CR alone"),
    "syntax": ("providers = providers", "providers: providers", "unreadable", "line 3"),
    "fips": ("?provider=limbslice", "fips=yes,?provider=limbslice", "not-preferred", "fips=yes"),
    "stray line": (PREFERENCE, "colour = red\n" + PREFERENCE, "rejected", "colour"),
    "fatal line": (
        "openssl_conf = init",
        "config_diagnostics = 1\nopenssl_conf = init\n[algorithms]\ncolour = red",
        "rejected",
        "colour",
    ),
    "nothing left": (
        "module =",
        "disable = x25519, ed25519, sm2, p256, mlkem, kdf, rsa\nmodule =",
        "all-disabled",
        "disable",
    ),
}

# Unusual files that work, with the causes of their warnings.
WORKING = {
    "another name": ("limbslice = limbslice_provider", "fast = limbslice_provider", []),
    "anything but stock": ("?provider=limbslice", "?provider!=default", []),
    "as 0.2.0 wrote it": (PREFERENCE, PREFERENCE + ",?limbslice.accelerated=yes", []),
    "optional FIPS": ("?provider=limbslice", "?fips=no,?provider=limbslice", []),
    "byte-order mark": ("openssl_conf", "\ufeffopenssl_conf", []),
    "late error": (PREFERENCE, PREFERENCE + "\ncolour = red", ["rejected"]),
    "stock's section": ("[algorithms]", "key_pool = off\n[algorithms]", ["stray-setting"]),
}


def break_and_check(limbslice, config, old, new, cause, words):
    text = config.path.read_text()
    assert old in text
    config.path.write_text(text.replace(old, new))
    (error,) = limbslice.json("check", "--config", config.path, status=1)["errors"]
    assert error["cause"] == cause
    assert words in error["message"]
    printed = limbslice("check", "--config", config.path, status=1).stdout
    assert all(line in printed for line in [error["message"], *error["fix"]])
    return error


def append(path, lines):
    path.write_text(path.read_text() + "\n".join(lines) + "\n")


def test_names_provider_and_kernel_of_every_operation(limbslice, configure, operations):
    config = configure(kernel="portable")
    report = Command(config).json("check")
    assert (report["ok"], report["errors"], report["warnings"]) == (True, [], [])
    assert report["module"] == str(config.build.module)
    served = [(row["provider"], row["kernel"]) for row in report["operations"]]
    # RSA has no portable kernel, and keeps its best one.
    rsa_kernel = served[operations.index("rsa2048-sign")][1]
    assert rsa_kernel in {"avx2-fma", "avx512-ifma"}
    kernels = [rsa_kernel if name.startswith("rsa") else "portable" for name in operations]
    assert served == [("limbslice", kernel) for kernel in [*kernels, None]]
    assert report["operations"][-1]["operation"] == "tls13-kdf"
    assert not config.stats_file.exists(), "a server could not write a file made by check"

    stock = limbslice.json("check", status=1)
    assert stock["operations"][0]["provider"] == "default"


def test_a_disabled_family_is_no_fault(configure):
    report = Command(configure(disable="X25519, sm2, kdf")).json("check")
    assert (report["ok"], report["errors"], report["warnings"]) == (True, [], [])
    ours = {row["operation"] for row in report["operations"] if row["provider"] == "limbslice"}
    assert "ed25519-sign" in ours
    assert not [name for name in ours if name.startswith(("x25519", "sm2", "tls13-kdf"))]


@pytest.mark.parametrize("fault", MENDABLE)
def test_the_offered_lines_mend_the_file(limbslice, ours, fault):
    error = break_and_check(limbslice, ours, *MENDABLE[fault])
    append(ours.path, error["fix"])
    assert limbslice.json("check", "--config", ours.path)["ok"]
    assert Command(ours)("check").stdout.endswith("use limbslice.\n")


@pytest.mark.parametrize("fault", OTHERS)
def test_names_a_line_to_change(limbslice, ours, fault):
    assert break_and_check(limbslice, ours, *OTHERS[fault])["fix"] == []


@pytest.mark.parametrize("name", WORKING)
def test_never_calls_a_working_file_broken(limbslice, ours, name):
    old, new, warnings = WORKING[name]
    assert old in ours.path.read_text()
    ours.path.write_text(ours.path.read_text().replace(old, new))
    ours.openssl("genpkey", "-algorithm", "X25519")
    report = limbslice.json("check", "--config", ours.path)
    assert [warning["cause"] for warning in report["warnings"]] == warnings
    assert report["operations"][0]["provider"] == "limbslice"
    assert ours.requests() == {"x25519-keygen": 1}, "check's own requests must not be counted"


def test_agrees_with_programs_on_a_broken_tls_policy(limbslice, ours):
    ours.path.write_text("config_diagnostics = 1\n" + ours.path.read_text())
    append(ours.path, [*TLS_SECTION, "CipherString = NO-SUCH-SUITE"])
    works = ours.openssl("ciphers", check=False).returncode == 0
    report = limbslice.json("check", "--config", ours.path, status=0 if works else 1)
    assert [error["cause"] for error in report["errors"]] == ([] if works else ["tls-unusable"])


def test_survives_a_module_that_crashes(limbslice, stock, ours, tmp_path):
    source = "int OSSL_provider_init() { __builtin_trap(); }"
    stock.run("cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "other.so", stdin=source)
    other = ["other = other", "[other]", "activate = 1", f"module = {tmp_path}/other.so"]
    append(ours.path, ["[providers]", *other])
    (error,) = limbslice.json("check", "--config", ours.path, status=1)["errors"]
    assert error["cause"] == "trial-failed"


@pytest.mark.parametrize("heading", [["[limbslice_provider]", "activate = 1"], []])
def test_warns_of_settings_that_nothing_reads(limbslice, build, tmp_path, heading):
    config = Config(build, tmp_path / "openssl.cnf", tmp_path / "stats")
    config.path.write_text(limbslice("config").stdout)
    append(config.path, [*heading, f"Stats_File = {config.stats_file}"])
    (warning,) = Command(config).json("check")["warnings"]
    assert warning["cause"] == "stray-setting"
    assert "[limbslice_sect]" in warning["message"]

    append(config.path, warning["fix"])
    assert Command(config).json("check")["warnings"] == []
    config.openssl("genpkey", "-algorithm", "X25519")
    assert config.requests() == {"x25519-keygen": 1}


def test_names_an_application_that_goes_without(ours):
    ours.path.write_text("nginx = web\n" + ours.path.read_text() + "[web]\n")
    (warning,) = Command(ours).json("check")["warnings"]
    assert warning["cause"] == "application-section"
    assert Command(ours)("check").stdout.endswith("except those that look for nginx.\n")
    append(ours.path, warning["fix"])
    assert Command(ours).json("check")["warnings"] == []


def test_config_and_run_refuse_a_setting_that_would_go_unread(configure):
    command = Command(configure(Key_POOL="off"))
    for arguments in [["config"], ["run", "true"]]:
        assert "write 'key_pool = off'" in command(*arguments, status=1).stderr


def test_accepts_what_people_type(limbslice, configure):
    config = configure(KEY_POOL="OFF", async_batching="Yes ", Kernel="Portable")
    config.path.write_bytes(config.path.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert limbslice.json("check", "--config", config.path)["ok"]


@pytest.mark.parametrize(
    ("content", "words"), [(None, "No such file"), ("a = b\n".encode("utf-16"), "UTF-16")]
)
def test_unreadable_file(limbslice, tmp_path, content, words):
    if content:
        (tmp_path / "x.cnf").write_bytes(content)
    assert words in limbslice("check", "--config", tmp_path / "x.cnf", status=1).stdout


@pytest.mark.parametrize("findable", [True, False])
def test_module_for_another_libcrypto(limbslice, stock, configure, tmp_path, findable):
    def compile_library(name, source, *options):
        output = ["-o", tmp_path / name, f"-Wl,-soname,{name}"]
        stock.run("cc", "-shared", "-fPIC", "-xc", "-", "-xnone", *output, *options, stdin=source)
        return tmp_path / name

    other = compile_library("libcrypto.so.99", "int OPENSSL_version_major() { return 99; }")
    source = "int OSSL_provider_init() { return 0; }"
    search = [f"-Wl,-rpath,{tmp_path}"] if findable else []
    module = compile_library("module.so", source, "-Wl,--no-as-needed", other, *search)
    config = configure(module=module)
    (error,) = limbslice.json("check", "--config", config.path, status=1)["errors"]
    assert error["cause"] == "wrong-libcrypto"
    assert "99" in error["message"]


def test_module_that_is_no_library(limbslice, configure):
    config = configure(module=__file__)
    (error,) = limbslice.json("check", "--config", config.path, status=1)["errors"]
    assert error["cause"] == "module-unusable"


def test_warns_of_a_missing_include(limbslice, ours):
    append(ours.path, [".include /nowhere.cnf"])
    (warning,) = limbslice.json("check", "--config", ours.path)["warnings"]
    assert warning["cause"] == "missing-include"
    assert "/nowhere.cnf" in warning["message"]


def test_warns_of_a_stats_file_that_cannot_be_made(limbslice, configure, tmp_path):
    config = configure(stats_file=tmp_path / "no-folder" / "stats")
    (warning,) = limbslice.json("check", "--config", config.path)["warnings"]
    assert warning["cause"] == "stats-file"


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("Groups = P-384:X25519", True),
        ("curves = P-256", True),
        ("Groups = x25519:P-256", False),
        ("Groups = X25519\n2.Groups = P-256:X25519", True),
        ("MinProtocol = TLSv1.2", False),
    ],
)
def test_warns_when_tls_prefers_another_group(limbslice, ours, line, warns):
    append(ours.path, [*TLS_SECTION, line])
    warnings = limbslice.json("check", "--config", ours.path)["warnings"]
    assert [warning["cause"] for warning in warnings] == ["tls-groups"] * warns
    if warns:
        append(ours.path, warnings[0]["fix"])
        assert limbslice.json("check", "--config", ours.path)["warnings"] == []


@pytest.mark.parametrize(
    "lines",
    [
        "Groups = SecP256r1MLKEM768:X25519MLKEM768:X25519",
        "Groups = P-384:X25519MLKEM768:X25519",
        "Groups = P-384:DEFAULT",
        "Groups = P-384:?p256_frodo640aes",
        "Groups = P-384\n2.Groups = *P-384/*X25519MLKEM768",
    ],
)
def test_no_advice_takes_post_quantum_key_exchange_away(limbslice, ours, lines):
    append(ours.path, [*TLS_SECTION, lines])
    warnings = limbslice.json("check", "--config", ours.path)["warnings"]
    assert [warning["fix"] for warning in warnings if warning["fix"]] == []
    assert "uncomment" not in limbslice("config", "--base", ours.path).stdout
