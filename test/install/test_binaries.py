"""What the shipped binaries export, and what they bring into a process."""

import json
import platform
import re
import shlex

import pytest

from harness.build import SOURCE_DIR

BINARIES = ["limbslice.so", "liblimbslice-batch.so", "limbslice"]


def exports(stock, path):
    return stock.run("nm", "-D", "--defined-only", "--format=just-symbols", path).stdout.split()


def needed(stock, path):
    return set(re.findall(r"NEEDED +(\S+)\.so", stock.run("objdump", "-p", path).stdout))


def test_module_exports_one_symbol(stock, build):
    assert exports(stock, build.module) == ["OSSL_provider_init"]


@pytest.mark.parametrize("name", ["limbslice.so", "liblimbslice-batch.so"])
def test_library_needs_only_libc_and_libcrypto(stock, build, name):
    # On aarch64 the loader holds the stack's canary.
    assert needed(stock, build.folder / name) - {"ld-linux-aarch64"} == {"libc", "libcrypto"}


@pytest.mark.parametrize("name", BINARIES)
def test_binary_is_hardened(stock, build, name):
    elf = stock.run("readelf", "-W", "-l", "-d", "--dyn-syms", build.folder / name).stdout
    assert "Elf file type is DYN" in elf
    assert re.search(r"GNU_STACK .* RW  ", elf)
    assert "GNU_RELRO" in elf
    assert "BIND_NOW" in elf
    assert "__stack_chk_fail" in elf


def installed_objects(build):
    found = [
        path
        for top in ["kernels", "provider", "tool"]
        for path in (build.folder / top).rglob("*.o")
    ]
    assert len(found) > 30
    return found


def test_every_object_is_marked_for_control_flow_protection(stock, build):
    """The linker keeps the mark only if all have it. Debian 12's own start-up files do not."""
    mark = {"x86_64": "IBT, SHSTK", "aarch64": "BTI, PAC"}[platform.machine()]
    for path in installed_objects(build):
        assert mark in stock.run("readelf", "--notes", path).stdout, path


def compile_as_the_module(stock, build, source, *arguments, user_flags=""):
    """Runs the compiler with the module's flags, and a user's where CMake would put them."""
    entries = json.loads((build.folder / "compile_commands.json").read_text())
    command = next(
        entry["command"] for entry in entries if "limbslice_module.dir" in entry["command"]
    )
    command = re.sub(r"fortify.h\"?", rf"\g<0> {user_flags}", command.partition(" -o ")[0])
    return stock.run(
        *shlex.split(command), "-Werror", *arguments, "-xc++", "-", stdin=source
    ).stdout


def test_copies_are_checked_and_large_frames_probed(stock, build):
    source = """#include <cstring>
        void use(char*);
        void f(const char* text) { char buffer[1 << 20]; use(std::strcpy(buffer, text)); }"""
    assembly = compile_as_the_module(stock, build, source, "-O2", "-S", "-o-")
    assert "__strcpy_chk" in assembly
    assert re.search(r"sub\w*\s+(\$4096, %rsp|sp, sp, #?65536)", assembly)


@pytest.mark.parametrize(
    ("flags", "macro"),
    [
        ("-D_FORTIFY_SOURCE=1", "_FORTIFY_SOURCE 1"),
        ("-Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=0", "_FORTIFY_SOURCE 0"),
        ("-fstack-protector-all", "__SSP_ALL__"),
    ],
)
def test_a_packagers_flags_win(stock, build, flags, macro):
    macros = compile_as_the_module(
        stock, build, "#include <cstring>", "-E", "-dM", user_flags=flags
    )
    assert f"#define {macro}" in macros


def test_an_undefined_symbol_fails_the_link(stock, tmp_path):
    (tmp_path / "module.cc").write_text("void missing(); void f() { missing(); }")
    (tmp_path / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.25)
        project(planted CXX)
        include("{SOURCE_DIR}/cmake/Hardening.cmake")
        add_library(module MODULE module.cc)
        add_library(shared SHARED module.cc)""")
    stock.run("cmake", "-B.", cwd=tmp_path)
    for target in ["module", "shared"]:
        result = stock.run("cmake", "--build", tmp_path, "--target", target, check=False)
        assert result.returncode != 0
        assert "undefined reference to `missing()'" in result.stdout + result.stderr


@pytest.mark.parametrize("name", BINARIES)
def test_the_first_openssl_3_has_every_import(stock, build, name):
    if not (prefix := build.cache("LIMBSLICE_OPENSSL300")):
        pytest.skip("configure with -DLIMBSLICE_OPENSSL300=DIR")
    libraries = [f"{prefix}/lib/lib{library}.so.3" for library in ["crypto", "ssl"]]
    offered = {symbol.partition("@")[0] for path in libraries for symbol in exports(stock, path)}
    assert "OPENSSL_strcasecmp" not in offered, "that came with 3.0.3"
    imports = re.findall(r" U (\w+)@OPENSSL_", stock.run("nm", "-D", build.folder / name).stdout)
    assert imports
    assert set(imports) - offered == set()
