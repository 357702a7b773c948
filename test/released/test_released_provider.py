"""The module's entry point, settings and parameters."""

import platform
import re

import pytest

from released.names import COUNTERS, OPERATIONS

NUMBERS = [
    *COUNTERS,
    *(f"{name}.{what}" for name in OPERATIONS for what in ["lanes", "break_even"]),
    *["async.wait_fds", "status"],
]
TEXTS = [
    *(f"{name}.{what}" for name in OPERATIONS for what in ["kernel", "batch_kernel"]),
    *["stats_file", "kernel", "key_pool", "async_batching"],
    *["stats_file.status", "key_pool.status", "name", "version", "buildinfo"],
]
KERNELS = ["portable", "mulx", "avx", "avx2", "avx2-fma", "avx2-single", "avx512", "avx512-ifma"]
SWITCH = ["on", "yes", "true", "1", "off", "no", "false", "0"]
SETTINGS = {
    "key_pool": SWITCH,
    "async_batching": [*SWITCH, "always"],
    "kernel": ["auto"],
    "stats_file": ["off"],
    "disable": ["none", "x25519", "ed25519", "sm2", "p256", "p384", "mlkem", "kdf", "rsa"],
}


def test_entry_point_has_no_symbol_version(stock, build):
    symbols = stock.run("nm", "-D", "--defined-only", build.module).stdout
    assert re.search(r" T OSSL_provider_init$", symbols, re.MULTILINE)


def test_property_keeps_its_name(ours):
    query = "provider=limbslice"
    ours.openssl(
        "genpkey", "-algorithm", "X25519", "-propquery", query, "-outform", "DER", check=False
    )
    assert ours.requests() == {"x25519-keygen": 1}


def test_parameters_keep_their_names_and_types(ours):
    listing = ours.openssl("list", "-providers", "-verbose").stdout.partition("  limbslice\n")[2]
    types = dict(re.findall(r"^ {6}(\S+): (.*?) \(", listing, re.MULTILINE))
    assert types.items() >= dict.fromkeys(NUMBERS, "unsigned integer").items()
    assert types.items() >= dict.fromkeys(TEXTS, "pointer to a UTF8 encoded string").items()


@pytest.mark.parametrize("name", SETTINGS)
def test_setting_takes_its_released_values(limbslice, configure, name):
    for value in SETTINGS[name]:
        assert limbslice.json("check", "--config", configure(**{name: value}).path)["errors"] == []


@pytest.mark.parametrize("name", KERNELS if platform.machine() == "x86_64" else ["portable"])
def test_kernel_can_be_chosen_by_its_released_name(limbslice, configure, name):
    (kernel,) = (kernel for kernel in limbslice.json("kernels") if kernel["name"] == name)
    if not kernel["supported"]:
        pytest.skip(f"this CPU cannot run {name}")
    report = limbslice.json("check", "--config", configure(kernel=name).path)
    assert name in {row["kernel"] for row in report["operations"]}
