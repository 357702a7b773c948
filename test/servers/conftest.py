from pathlib import Path

import pytest

from harness import servers
from harness.config import Config


@pytest.fixture(params=servers.KINDS)
def start(request, ours, certificates, tmp_path):
    """Starts each kind of server in turn, on the provider."""

    def start_server(kind="p256", *, verify_clients=False, **options):
        if verify_clients:
            options |= servers.demanding_clients(request.param, certificates["ed25519"])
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
