import re
from pathlib import Path

import pytest

from harness import servers
from harness.config import Config
from harness.tls import Peer


@pytest.fixture(params=servers.KINDS)
def start(request, ours, certificates, tmp_path):
    """Starts each kind of server in turn, on the provider."""

    def start_server(kind="p256", *, verify_clients=None, **options):
        """`verify_clients` is the kind of certificate to demand."""
        if verify_clients:
            options |= servers.demanding_clients(request.param, certificates[verify_clients])
        return servers.KINDS[request.param](ours, certificates[kind], tmp_path, **options)

    return start_server


@pytest.fixture
def always_pausing(build, tmp_path):
    """By default the provider stands aside in a TLS server, where a pause does not pay."""
    return Config.provider(build, tmp_path / "always.cnf", async_batching="always")


@pytest.fixture
def avx2():
    if " avx2 " not in Path("/proc/cpuinfo").read_text():
        pytest.skip("batching needs AVX2")


@pytest.fixture
def post_quantum(limbslice, build, tmp_path):
    """What `limbslice config --post-quantum` makes of OpenSSL's own defaults."""
    config = Config(build, tmp_path / "post-quantum.cnf", tmp_path / "post-quantum.stats")
    text = limbslice("config", "--post-quantum", "--stats-file", config.stats_file).stdout
    config.path.write_text(text)
    return config


def configured_program(build, option):
    if not build.cache(option):
        pytest.skip(f"configure with -D{option}=PATH")
    return Path(build.cache(option))


@pytest.fixture
def stock35(build, stock):
    return Peer(stock, configured_program(build, "LIMBSLICE_OPENSSL35"))


@pytest.fixture
def curl35(build):
    return configured_program(build, "LIMBSLICE_CURL35")


@pytest.fixture(scope="session")
def go_peer(stock, tmp_path_factory):
    program = tmp_path_factory.mktemp("go") / "go_peer"
    stock.run("go", "build", "-o", program, Path(__file__).parent / "go_peer" / "main.go")
    return program


@pytest.fixture
def hybrid_go_peer(request, stock):
    if int(re.search(r"go1\.(\d+)", stock.run("go", "version").stdout)[1]) < 24:
        pytest.skip("X25519MLKEM768 needs Go 1.24 or later")
    return request.getfixturevalue("go_peer")
