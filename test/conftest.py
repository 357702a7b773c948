"""Fixtures for every pytest suite. LIMBSLICE_BUILD_DIR names the build; the default is build/."""

import itertools
import os
import subprocess

import pytest

from harness.build import Build
from harness.command import Command
from harness.config import Config


@pytest.fixture(scope="session")
def build():
    return Build.from_environment()


@pytest.fixture(scope="session")
def stock(build):
    """Runs programs on OpenSSL's default provider alone."""
    return Config.stock(build)


@pytest.fixture
def configure(build, tmp_path):
    """configure(kernel="avx2", ...) makes a provider configuration with its own stats file."""
    paths = (tmp_path / f"openssl-{number}.cnf" for number in itertools.count())
    return lambda **settings: Config.provider(build, next(paths), **settings)


@pytest.fixture
def ours(configure):
    """Runs programs with the provider preferred, on default settings."""
    return configure()


@pytest.fixture(scope="session")
def as_root():
    """For a test that changes user or mounts, but leaves the system as it is."""
    if os.geteuid() != 0:
        pytest.skip("needs root")
    if subprocess.run(["unshare", "--mount", "true"], check=False).returncode != 0:
        pytest.skip("this machine allows no mount namespace")


@pytest.fixture(scope="session")
def certificates(stock, tmp_path_factory):
    """Key and self-signed certificate in one PEM file, for "p256", "p384" and "ed25519"."""
    folder = tmp_path_factory.mktemp("certificates")
    return {
        kind: stock.certificate(kind, folder / f"{kind}.pem")
        for kind in ["p256", "p384", "ed25519"]
    }


@pytest.fixture(scope="session")
def limbslice(stock):
    """limbslice("check", ...) runs the command, and limbslice.json(...) parses what it prints."""
    return Command(stock)


@pytest.fixture(scope="session")
def operations(build, tmp_path_factory):
    """The names of the module's operations, in order, as its counters have them."""
    config = Config.provider(build, tmp_path_factory.mktemp("operations") / "openssl.cnf")
    config.openssl("genpkey", "-algorithm", "X25519")
    return [name.removesuffix(".batches") for name in config.counters() if ".batches" in name]


@pytest.fixture(scope="session")
def offered_operations(build, tmp_path_factory):
    """Those that the provider serves on this CPU under default settings, and then the KDF."""
    config = Config.provider(build, tmp_path_factory.mktemp("offered") / "openssl.cnf")
    rows = Command(config).json("check")["operations"]
    left = [row["operation"] for row in rows if row["provider"] != "limbslice"]
    assert all(name.startswith("rsa") for name in left), left
    return [row["operation"] for row in rows if row["operation"] not in left]
