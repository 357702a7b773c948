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


# Programs go on without a word after each of these.
TOLERATED = {
    "unknown module": ("[a]\ncolour = red\n", "colour"),
    "missing section": ("[a]\nssl_conf = nowhere\n", "nowhere"),
    "bad provider line": ("[a]\nproviders = b\n[b]\nlegacy = nowhere\n", "nowhere"),
    "bad algorithm line": ("[a]\nalg_section = b\n[b]\ncolour = red\n", "colour"),
    "no default provider": ("[a]\nproviders = b\n[b]\nbase = c\n[c]\nactivate = 1\n", "providers"),
    "a property that we lack": ("[a]\nalg_section = b\n[b]\ndefault_properties = a.b=c\n", "a.b=c"),
}


@pytest.mark.parametrize("name", TOLERATED)
def test_refuses_a_base_on_which_it_would_not_work(limbslice, tmp_path, name):
    text, words = TOLERATED[name]
    (tmp_path / "base.cnf").write_text("openssl_conf = a\n" + text)
    result = limbslice("config", "--base", tmp_path / "base.cnf", status=1)
    assert result.stdout == ""
    assert words in result.stderr


@pytest.mark.parametrize("first_line", ["", "# saved on Windows\n"])
def test_a_byte_order_mark_never_costs_the_policy(limbslice, build, tmp_path, first_line):
    base, output = (Config(build, tmp_path / name) for name in ["base.cnf", "output.cnf"])
    base.path.write_text("\ufeff" + first_line + BASES["policy alone"] + POLICY)
    result = limbslice("config", "--base", base.path, status=None)
    output.path.write_text(result.stdout)
    if result.returncode == 0:
        assert policy_of(output) == policy_of(base)
    else:
        assert "byte-order mark" in result.stderr


def test_refuses_a_module_that_does_not_load(limbslice):
    assert "cannot be loaded" in limbslice("config", "--module", __file__, status=1).stderr


STRICT = "config_diagnostics = 1\n" + BASES["policy alone"]
PLACES = {
    "first": "{include}" + STRICT + POLICY,
    "between sections": STRICT + "{include}" + POLICY,
    "last": STRICT + POLICY + "{include}",
}


@pytest.mark.parametrize("included", ["conf.d", "conf.d/limbslice.cnf"])
@pytest.mark.parametrize("place", PLACES)
def test_the_base_may_include_the_output(limbslice, build, tmp_path, place, included):
    base = Config(build, tmp_path / "base.cnf", tmp_path / "stats")
    base.path.write_text(PLACES[place].format(include=f".include {tmp_path / included}\n"))
    output = tmp_path / "conf.d/limbslice.cnf"
    output.parent.mkdir()
    policy = policy_of(base)
    # The second time, the base already has the first output in it.
    for _ in range(2):
        options = ["--base", base.path, "--stats-file", base.stats_file]
        output.write_text(limbslice("config", *options).stdout)
        for config in [base, Config(build, output, base.stats_file)]:
            assert_accelerates(config)
            assert Command(config).json("check")["warnings"] == []
            assert policy_of(config) == policy
            base.stats_file.unlink()


HOST = """
#include <openssl/evp.h>
#include <openssl/ssl.h>
int main(int count, char** words) {
  OPENSSL_INIT_SETTINGS* settings = OPENSSL_INIT_new();
  OPENSSL_INIT_set_config_appname(settings, words[count - 1]);
  OPENSSL_init_ssl(OPENSSL_INIT_LOAD_CONFIG, settings);
  printf("%lx", SSL_CTX_get_min_proto_version(SSL_CTX_new(TLS_method())));
  return !EVP_PKEY_Q_keygen(NULL, NULL, "X25519");
}
"""
APPLICATIONS = """nginx = web\nmailer = mail\nbank = vault\n
[web]\nssl_conf = ssl\n[ssl]\nsystem_default = tls\n[tls]\nMinProtocol = TLSv1.3
[mail]\nproviders = b\n[b]\ndefault = c\n[c]\nactivate = 1
[vault]\nalg_section = d\n[d]\ndefault_properties = provider=default
"""


def test_programs_with_a_section_of_their_own(generate, limbslice, stock, build, tmp_path):
    prefix, host, base = build.openssl.parents[1], tmp_path / "host", tmp_path / "base.cnf"
    paths = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib"]
    stock.run("cc", "-xc", "-", "-o", host, *paths, "-lssl", "-lcrypto", stdin=HOST)
    base.write_text(APPLICATIONS)
    assert "look for bank are left as they are" in limbslice("config", "--base", base).stderr

    config = generate("--base", base, "--post-quantum")
    for name, is_served in {
        "nginx": 1,
        "mailer": 1,
        "nodejs_conf": 1,
        "other": 1,
        "bank": 0,
    }.items():
        config.stats_file.unlink(missing_ok=True)
        assert config.run(host, name).stdout == Config(build, base).run(host, name).stdout
        assert config.stats_file.exists() == is_served
        assert not is_served or config.requests() == {"x25519-keygen": 1}
    assert "[tls]\nlimbslice.Groups = " in config.path.read_text()


@pytest.mark.parametrize(
    ("query", "is_served"),
    [
        ("provider!=fips", False),
        ("?fips=no", True),
        ("provider=default", False),
        ("?provider=default", False),
    ],
)
def test_a_program_s_own_property_query(generate, query, is_served):
    config = generate()
    config.openssl("genpkey", "-algorithm", "X25519", "-propquery", query)
    assert config.requests() == ({"x25519-keygen": 1} if is_served else {})


@pytest.mark.parametrize("option", ["--base", "--module"])
def test_refuses_a_missing_file(limbslice, option):
    assert "/nowhere" in limbslice("config", option, "/nowhere", status=1).stderr


def test_example_as_it_is_written(build, tmp_path, monkeypatch, offered_operations):
    monkeypatch.setenv("OPENSSL_MODULES", str(build.folder))
    example = Config(build, SOURCE_DIR / "openssl.cnf.example")
    assert "limbslice" in example.openssl("list", "-providers").stdout
    rows = Command(example).json("check")["operations"]
    served = [row["operation"] for row in rows if row["provider"] == "limbslice"]
    assert served == offered_operations
    assert policy_of(example) == policy_of(Config(build, "/etc/ssl/openssl.cnf"))

    # With its stats_file line put to use.
    counted = Config(build, tmp_path / "openssl.cnf", tmp_path / "stats")
    line = "# stats_file = /run/limbslice.stats"
    counted.path.write_text(
        example.path.read_text().replace(line, f"stats_file={counted.stats_file}")
    )
    assert_accelerates(counted)
