"""What `limbslice config` prints, and openssl.cnf.example, keep the system's policy and work."""

import pytest

from harness.build import SOURCE_DIR
from harness.command import Command
from harness.config import Config

POLICY = "[ssl]\nsystem_default = tls\n[tls]\nCipherString = ECDHE-RSA-AES128-GCM-SHA256\n"
BASES = {
    "policy alone": "openssl_conf = my_init\n[my_init]\nssl_conf = ssl\n",
    "idle default": """openssl_conf = openssl_init
        [openssl_init]\nproviders = provider_sect\nssl_conf = ssl
        [provider_sect]\ndefault = default_sect\n[default_sect]\n""",
    "providers and properties": """config_diagnostics = 1\nopenssl_conf = a
        [a]\nssl_conf = ssl\nproviders = b\nalg_section = c
        [b]\nbase = d\n1.default = e\n[c]\ndefault_properties = ?colour=red
        [d]\nactivate = 1\n[e]\nactivate = 1\n""",
    "limbslice already": """openssl_conf = a\n[a]\nssl_conf = ssl\nproviders = b\nalg_section = c
        [b]\nlimbslice = d\n[c]\ndefault_properties = ?provider=limbslice
        [d]\nmodule = /nowhere.so\nkey_pool = off\n""",
}


@pytest.fixture
def generate(limbslice, build, tmp_path):
    def write(*options, command=limbslice):
        config = Config(build, tmp_path / "generated.cnf", tmp_path / "a #$'\"\\ b.stats")
        text = command("config", "--stats-file", config.stats_file, *options).stdout
        config.path.write_text(text)
        return config

    return write


def assert_accelerates(config):
    config.openssl("req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=a", "-keyout", "-")
    assert config.counters()["ed25519-sign.requests"] == 1
    assert Command(config).json("check")["ok"]


def policy_of(config):
    providers = config.openssl("list", "-providers").stdout.splitlines()
    return config.openssl("ciphers", "-s", "-tls1_2").stdout, {"  base"} & set(providers)


@pytest.mark.parametrize("name", BASES)
def test_keeps_the_policy_of_the_base(generate, build, tmp_path, name):
    base = tmp_path / "system policy.cnf"
    base.write_text(BASES[name] + POLICY)
    config = generate(command=Command(Config(build, base)))
    assert_accelerates(config)
    ciphers, providers = policy_of(config)
    assert ciphers.split() == ["ECDHE-RSA-AES128-GCM-SHA256"]
    assert bool(providers) == ("base = " in BASES[name])
    assert ("?colour=red" in config.path.read_text()) == ("colour" in BASES[name])


def test_works_without_any_base(generate):
    assert_accelerates(generate())


def test_keeps_this_system_s_policy(generate, stock, build):
    folder = stock.openssl("version", "-d").stdout.split('"')[1]
    system = f"{folder}/openssl.cnf"
    config = generate("--base", system)
    assert_accelerates(config)
    assert policy_of(config) == policy_of(Config(build, system))

    # Rewriting the file that OPENSSL_CONF names must not make it include itself.
    assert Command(config).json("config")["base"] == system
    config.path.write_text("")
    assert Command(config).json("config")["base"] == system


@pytest.mark.parametrize(
    "line",
    ["default_properties = fips=yes", "fips_mode = yes", "default_properties = ?provider=tpm2"],
)
def test_refuses_to_override_a_policy(limbslice, tmp_path, line):
    base = tmp_path / "base.cnf"
    base.write_text(f"openssl_conf = a\n[a]\nalg_section = b\n[b]\n{line}\n")
    result = limbslice("config", "--base", base, status=1)
    assert result.stdout == ""
    assert line.removeprefix("default_properties = ") in result.stderr


@pytest.mark.parametrize("option", ["--base", "--module"])
def test_refuses_a_missing_file(limbslice, option):
    assert "/nowhere" in limbslice("config", option, "/nowhere", status=1).stderr


def test_example_as_it_is_written(build, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENSSL_MODULES", str(build.folder))
    example = Config(build, SOURCE_DIR / "openssl.cnf.example")
    assert "limbslice" in example.openssl("list", "-providers").stdout
    assert {row["provider"] for row in Command(example).json("check")["operations"]} == {
        "limbslice"
    }
    assert policy_of(example) == policy_of(Config(build, "/etc/ssl/openssl.cnf"))

    # With its stats_file line put to use.
    counted = Config(build, tmp_path / "openssl.cnf", tmp_path / "stats")
    line = "# stats_file = /run/limbslice.stats"
    counted.path.write_text(
        example.path.read_text().replace(line, f"stats_file={counted.stats_file}")
    )
    assert_accelerates(counted)
