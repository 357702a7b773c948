"""Running `limbslice config` again keeps the base, and all that a user has added to the file."""

import pytest

from harness.command import Command
from harness.config import Config

POLICY = """openssl_conf = i\n[i]\nssl_conf = s\n[s]\nsystem_default = tls
[tls]\nCipherString = ECDHE-RSA-AES128-GCM-SHA256\nGroups = P-384:X25519\n"""
HEADER = "# Written by `limbslice config`. Save it under a name of its own, and name it in OPENSSL_CONF.\n"  # noqa: E501
PROVIDER = """
[i]\nproviders = limbslice_providers\nalg_section = limbslice_algorithms\n
[limbslice_providers]\ndefault = limbslice_default\nlimbslice = limbslice_sect\n
[limbslice_default]\nactivate = 1\n
[limbslice_algorithms]\ndefault_properties = ?provider=limbslice{clause}\n
[limbslice_sect]\nactivate = 1\nmodule = /old/limbslice.so\nstats_file = {stats}
"""
ADVICE = " puts P-384 before X25519 in TLS. To change that, uncomment:\n# [tls]\n# Groups = a\n"
# As the released versions wrote it.
RELEASED = {
    "0.1.0": HEADER + ".include {base}\n\n# That file" + ADVICE + PROVIDER.replace("{clause}", ""),
    "0.2.0": HEADER
    + """
# Includes this file, and only once, even if it includes ours in turn.
[default]
limbslice_base = {base}
limbslice_include = ${{limbslice_ea8dd713::limbslice_base}}
limbslice_ea8dd713::limbslice_base = /dev/null
.include ${{limbslice_include}}
"""
    + PROVIDER.replace("{clause}", ",?limbslice.accelerated=yes")
    + "\n# The included file"
    + ADVICE
    + """
# Settings of limbslice go in [limbslice_sect]. Keep the next line last: a file that
# includes this one goes on in the section where this one ends.
[default]
""",
}
LAST = "where this one ends.\n[default]\n"
# What a user replaces in the file, and by what; a line that must still be there afterwards.
EDITS = {
    "setting at the end": (LAST, LAST + "[limbslice_sect]\nkey_pool = off\n", "key_pool = off"),
    "setting in place": ("module =", "# Why.\nKEY_POOL=off\nmodule =", "# Why.\nKEY_POOL=off"),
    "advice taken": ("# [tls]\n# Groups", "[tls]\nGroups", "Groups = X25519:P-384"),
    "policy": (LAST, LAST + "[tls]\nCipherString = \\\n  AES128-SHA\n", "  AES128-SHA"),
    "provider": (
        "limbslice = limbslice_sect\n",
        "limbslice = limbslice_sect\nbase = more\n[more]\nactivate = 1\n",
        "base = more",
    ),
    "property": ("=limbslice\n", "=limbslice,?colour=red\n", "?provider=limbslice,?colour=red"),
    "first line": (HEADER, "config_diagnostics = 1\n" + HEADER, "config_diagnostics = 1"),
    "include": (LAST, LAST + "[limbslice_sect]\n.include /dev/null\n", ".include /dev/null"),
    "variable": (
        LAST,
        LAST + "[limbslice_sect]\nstats_file = ${ENV::OPENSSL_CONF}.stats\n",
        "stats_file = ${ENV::OPENSSL_CONF}.stats",
    ),
}


@pytest.fixture
def base(tmp_path):
    path = tmp_path / "a #base.cnf"
    path.write_text(POLICY)
    return path


@pytest.fixture
def output(limbslice, build, base, tmp_path):
    config = Config(build, tmp_path / "output.cnf", tmp_path / "stats")
    limbslice("config", "--base", base, "--stats-file", config.stats_file, "--output", config.path)
    return config


def behaviour(config):
    commands = [["ciphers", "-s", "-tls1_2"], ["list", "-providers"]]
    groups = Command(config).json("check")["tls_groups"]
    return groups, [config.openssl(*command).stdout for command in commands]


def regenerate(config, *options):
    """Also asserts that doing it once more, in the other way, changes nothing."""
    Command(Config.stock(config.build))("config", "--output", config.path, *options)
    again = Command(config)("config")
    assert (again.stdout, again.stderr) == (config.path.read_text(), "")
    return again.stdout


@pytest.mark.parametrize("providers", ["", "[i]\nproviders = p\n[p]\ndefault = d\n[d]\n"])
@pytest.mark.parametrize("options", [[], ["--post-quantum"]])
def test_an_untouched_file_stays_as_it_is(limbslice, base, output, options, providers):
    base.write_text(POLICY + providers)
    first = limbslice("config", "--base", base, "--stats-file", output.stats_file, *options).stdout
    assert regenerate(output, *options) == first


@pytest.mark.parametrize("name", EDITS)
def test_keeps_what_a_user_has_added(output, name):
    old, new, kept = EDITS[name]
    assert old in output.path.read_text()
    output.path.write_text(output.path.read_text().replace(old, new, 1))
    before = behaviour(output)
    assert kept + "\n" in regenerate(output)
    assert behaviour(output) == before
    assert kept + "\n" in regenerate(output, "--post-quantum")
    assert behaviour(output)[1] == before[1]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("version", RELEASED)
def test_takes_over_from_a_released_version(base, output, version, line_end):
    setting = "[limbslice_sect]\nkey_pool = off\n"
    output.path.write_text(output.path.read_text() + setting)
    expected = regenerate(output)
    text = RELEASED[version].format(base=f'"{base}"', stats=output.stats_file) + setting
    output.path.write_text(text, newline=line_end)
    assert regenerate(output) == expected
    output.openssl("genpkey", "-algorithm", "X25519")
    counters = output.counters()
    assert (counters["x25519-keygen.requests"], counters["pool.refills"]) == (1, 0)


@pytest.mark.parametrize("is_included", [False, True])
def test_the_post_quantum_line_follows_the_base(limbslice, base, output, is_included):
    regenerate(output, "--post-quantum")
    base.write_text(POLICY.replace("P-384:", "") + f".include {output.path}\n" * is_included)
    assert "the TLS groups change" in limbslice("config", "--output", output.path).stderr
    assert "P-384" not in behaviour(output)[0]
    assert "X25519MLKEM768" in behaviour(output)[0]


@pytest.mark.parametrize(("section", "stays"), [("tls", False), ("unrelated", True)])
def test_a_later_list_of_groups_keeps_its_effect(output, section, stays):
    text = regenerate(output, "--post-quantum")
    output.path.write_text(f"{text}[{section}]\nGroups = X25519\n")
    assert ("X25519MLKEM768" in regenerate(output)) == stays


def test_options_replace_what_the_file_has(base, output, tmp_path):
    text = regenerate(output, "--post-quantum")
    output.path.write_text(text + "[limbslice_sect]\nkey_pool = off\n")
    base.rename(tmp_path / "moved.cnf")
    assert "name another with --base" in Command(output)("config", status=1).stderr
    text = regenerate(output, "--base", tmp_path / "moved.cnf", "--stats-file", "/other")
    assert all(words in text for words in ["key_pool", "/other", "X25519MLKEM768"])
    assert str(output.stats_file) not in text


def test_a_refusal_leaves_the_file_as_it_is(limbslice, base, output):
    before = output.path.read_text()
    base.write_text(POLICY + "[i]\nalg_section = a\n[a]\ndefault_properties = fips=yes\n")
    assert "fips=yes" in limbslice("config", "--output", output.path, status=1).stderr
    assert output.path.read_text() == before
    assert "not replaced" in limbslice("config", "--output", base, status=1).stderr


def test_the_file_keeps_its_mode_and_its_links(limbslice, output, tmp_path):
    output.path.chmod(0o640)
    (tmp_path / "link").symlink_to(output.path)
    limbslice("config", "--post-quantum", "--output", tmp_path / "link")
    assert "X25519MLKEM768" in output.path.read_text()
    assert output.path.stat().st_mode & 0o777 == 0o640


def test_a_shell_that_empties_the_file_first(build, base, output):
    lost = output.run("sh", "-c", '"$0" config >"$OPENSSL_CONF"', build.command)
    assert "its base and settings are lost" in lost.stderr
    assert "limbslice_base = " + str(output.path) not in output.path.read_text()
    script = '"$0" config --base "$1" >"$1"'
    refused = output.run("sh", "-c", script, build.command, base, check=False)
    assert (refused.returncode, "overwrite its base" in refused.stderr) == (1, True)
