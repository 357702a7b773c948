"""The command on systems with less than a full libcrypto, or with choices of their own."""

import re

import pytest

from harness.build import SOURCE_DIR, Build
from harness.command import Command
from harness.config import Config

PREFERENCE = "default_properties = ?provider=limbslice"
# Red Hat's order, with Debian's names.
BASE = """openssl_conf = openssl_init
[openssl_init]\nproviders = provider_sect\nalg_section = algorithm_sect\n[algorithm_sect]
[default_sect]\nactivate = 1\n[token]\nactivate = 1\nmodule = {module}
[provider_sect]\n{providers}
"""
TOKEN_FIRST = "token = token\ndefault = default_sect"
TOKEN_LAST = "default = default_sect\ntoken = token"


@pytest.fixture
def write_base(build, mock, tmp_path):
    def write(providers, more=""):
        path = tmp_path / "base.cnf"
        path.write_text(BASE.format(module=mock("provider"), providers=providers) + more)
        return Config(build, path)

    return write


def with_limbslice(base):
    """As one would add it by hand."""
    path = base.path.with_name("by-hand.cnf")
    path.write_text(
        f".include {base.path}\n[algorithm_sect]\n{PREFERENCE}\n[provider_sect]\n"
        f"limbslice = ours\n[ours]\nactivate = 1\nmodule = {base.build.module}\n"
    )
    return Config(base.build, path)


def assert_refused(base, words, cause="overrides-policy"):
    for arguments in [["config"], ["config", "--post-quantum"], ["run", "echo", "ran"]]:
        result = Command(base)(*arguments, status=1)
        assert result.stdout == ""
        assert words in result.stderr
    (error,) = Command(with_limbslice(base)).json("check", status=1)["errors"]
    assert (error["cause"], error["fix"]) == (cause, [])
    assert words in error["message"]


def assert_no_advice(config):
    (error,) = Command(config).json("check", status=1)["errors"]
    assert error["fix"] == []


def has_md5(config):
    return config.openssl("dgst", "-md5", check=False).returncode == 0


def test_without_sm2_the_other_families_serve(limbslice, offered_operations, ours, system):
    system(NO_SM2="1")
    assert "limbslice_sect" in limbslice("config").stdout
    keygen = [ours.build.openssl, "genpkey", "-algorithm", "X25519"]
    assert "x25519-keygen" in limbslice("run", *keygen).stderr
    for row in Command(ours).json("check")["operations"]:
        name = row["operation"]
        is_ours = name in offered_operations and not name.startswith("sm2")
        assert (row["provider"] == "limbslice") == is_ours, row
    rows = limbslice.json("bench", "--seconds", "0.001", "sm2", "x25519")
    assert [row["operation"] for row in rows] == ["x25519-keygen", "x25519-derive"]


def test_needs_no_symbol_that_a_libcrypto_without_sm2_lacks(stock, build):
    symbols = stock.run("nm", "-D", "--undefined-only", build.module, build.command).stdout
    assert "EVP_MD_fetch" in symbols
    assert re.findall(r"\S*sm[234]\S*", symbols, re.IGNORECASE) == []


def test_fips_mode_that_comes_with_the_providers(write_base, monkeypatch):
    monkeypatch.setenv("KERNEL_FIPS", "1")
    base = write_base(TOKEN_LAST)
    assert (has_md5(base), has_md5(with_limbslice(base))) == (False, True)
    assert_refused(base, "FIPS mode")
    assert_no_advice(base)


def test_fips_mode_from_the_start(write_base, system):
    base = write_base("default = default_sect")
    system(PROPERTIES="fips=yes")
    assert_refused(base, "FIPS mode")
    assert_no_advice(base)


def test_fips_mode_that_the_preference_follows(write_base):
    base = write_base("default = default_sect", "[algorithm_sect]\nfips_mode = yes\n")
    (error,) = Command(with_limbslice(base)).json("check", status=1)["errors"]
    assert (error["cause"], error["fix"]) == ("overrides-policy", [])


@pytest.mark.parametrize("origin", ["config", "advice", "example"])
def test_a_file_keeps_a_fips_mode_that_comes_later(write_base, build, monkeypatch, origin):
    base = write_base(TOKEN_LAST)
    config = Config(build, base.path.with_name("later.cnf"))
    if origin == "config":
        config.path.write_text(Command(base)("config").stdout)
    elif origin == "advice":
        (error,) = Command(base).json("check", status=1)["errors"]
        config.path.write_text(base.path.read_text() + "\n".join(error["fix"]))
    else:
        base.path.write_text(base.path.read_text().replace("alg_section = algorithm_sect", ""))
        config.path.write_text(example_over(base))
    assert Command(config).json("check")["ok"]
    assert has_md5(config)
    monkeypatch.setenv("KERNEL_FIPS", "1")
    assert not has_md5(config)


def example_over(base):
    text = (SOURCE_DIR / "openssl.cnf.example").read_text()
    text = text.replace("# module = /path/to/limbslice.so", f"module = {base.build.module}")
    return text.replace("/etc/ssl/openssl.cnf", str(base.path))


def test_the_example_keeps_a_fips_mode_that_the_system_s_file_sets(write_base, build):
    base = write_base(TOKEN_LAST, "[algorithm_sect]\ndefault_properties = fips=yes\n")
    example = Config(build, base.path.with_name("example.cnf"))
    example.path.write_text(example_over(base))
    assert not has_md5(example)


@pytest.mark.parametrize("key_type", ["EC", "X25519", "ED25519"])
def test_a_token_that_is_listed_first(write_base, monkeypatch, key_type):
    monkeypatch.setenv("KEY_TYPE", f"{key_type}:")
    base = write_base(TOKEN_FIRST)
    assert_refused(base, f"'token' serves {key_type} keys")
    assert_no_advice(base)


def test_a_token_that_programs_must_ask_for_is_no_obstacle(write_base, monkeypatch):
    monkeypatch.setenv("KEY_TYPE", "EC:")
    base = write_base(TOKEN_LAST)
    Command(base)("config")
    assert Command(with_limbslice(base)).json("check")["ok"]


@pytest.mark.parametrize("clause", ["", ",?limbslice.accelerated=yes"])
def test_a_program_that_asks_for_a_token_gets_it(ours, mock, monkeypatch, clause):
    monkeypatch.setenv("KEY_TYPE", "X25519:")
    ours.path.write_text(ours.path.read_text().replace(PREFERENCE, PREFERENCE + clause))
    keygen = ["genpkey", "-provider-path", mock("provider").parent, "-provider", "provider"]
    ours.openssl(*keygen, "-propquery", "?provider=token", "-algorithm", "X25519")
    assert ours.requests() == {}
    ours.openssl(*keygen, "-algorithm", "X25519")
    assert ours.requests() == {"x25519-keygen": 1}


@pytest.mark.parametrize(
    ("properties", "words"),
    [("?provider=token", "'token' serves RSA keys"), ("provider=token", "rules out")],
)
def test_default_properties_that_libcrypto_sets(write_base, system, monkeypatch, properties, words):
    monkeypatch.setenv("KEY_TYPE", "RSA:")
    base = write_base(TOKEN_LAST)
    system(PROPERTIES=properties)
    assert_refused(base, words)


def test_a_libssl_on_which_the_hybrid_group_breaks_tls_1_2(limbslice, build, system, tmp_path):
    config = Config(build, tmp_path / "openssl.cnf")
    limbslice("config", "--post-quantum", "--output", config.path)
    system(OLD_LIBSSL="1")
    result = limbslice("config", "--post-quantum", status=1)
    assert (result.stdout, "TLS 1.2" in result.stderr) == ("", True)
    (error,) = Command(config).json("check", status=1)["errors"]
    assert error["cause"] == "tls12-broken"
    limbslice("config")


if Build.from_environment().openssl_version < (4, 0):  # which has no engines

    def test_a_default_engine_is_named(write_base, mock):
        engine = f"dynamic_path = {mock('engine')}\ndefault_algorithms = ALL\n"
        lines = f"[openssl_init]\nengines = engines\n[engines]\ncard = card\n[card]\n{engine}"
        base = write_base("default = default_sect", lines)
        assert_refused(base, "the engine 'card'", "default-engine")

        base.path.write_text(base.path.read_text() + "[limbslice_sect]\ndisable = p256\n")
        Command(base)("config")
