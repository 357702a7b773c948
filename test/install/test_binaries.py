"""What the shipped binaries export, and what they bring into a process."""

import re

import pytest


def exports(stock, path):
    return stock.run("nm", "-D", "--defined-only", "--format=just-symbols", path).stdout.split()


def needed(stock, path):
    return set(re.findall(r"NEEDED +(\S+)\.so", stock.run("objdump", "-p", path).stdout))


def test_module_exports_one_symbol(stock, build):
    assert exports(stock, build.module) == ["OSSL_provider_init"]


@pytest.mark.parametrize("name", ["limbslice.so", "liblimbslice-batch.so"])
def test_library_needs_only_libc_and_libcrypto(stock, build, name):
    assert needed(stock, build.folder / name) == {"libc", "libcrypto"}
    headers = stock.run("objdump", "-p", build.folder / name).stdout
    assert re.search(r"STACK .*\n.* flags rw-", headers), "the host's stack would be executable"


def test_no_file_of_the_module_shares_what_is_private_to_it(stock, build):
    """GCC 12 can give such a template instance a weak symbol, and the linker then keeps one."""
    objects = list(build.folder.glob("provider/CMakeFiles/limbslice_module.dir/**/*.o"))
    shared = stock.run("nm", "--defined-only", "--extern-only", *objects).stdout
    assert "OSSL_provider_init" in shared
    assert "_GLOBAL__N_" not in shared
