"""The batch library as a C programmer meets it."""

import re

import pytest

from harness.build import SOURCE_DIR
from harness.docs import snippets

HEADER = SOURCE_DIR / "include" / "limbslice" / "batch.h"
STRICT_C = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]


@pytest.fixture
def library(build):
    return build.folder / "liblimbslice-batch.so"


def test_header_is_plain_c_without_openssl(build, stock):
    compiler = build.cache("CMAKE_C_COMPILER")
    included = stock.run(compiler, *STRICT_C, "-fsyntax-only", "-H", "-x", "c", HEADER).stderr
    assert "stdint.h" in included and "openssl" not in included


def test_the_header_s_version_is_the_project_s(build):
    parts = map(int, build.cache("CMAKE_PROJECT_VERSION").split("."))
    assert f"#define LIMBSLICE_BATCH_VERSION 0x{bytes(parts).hex()}\n" in HEADER.read_text()


def test_exports_are_the_header(stock, library):
    declared = set(re.findall(r"\b(limbslice_\w+)\(", HEADER.read_text()))
    symbols = stock.run("nm", "-D", "--defined-only", library).stdout
    assert set(re.findall(r" [^A] (\w+)", symbols)) == declared


def test_needs_only_libc_and_libcrypto(stock, library):
    needed = re.findall(r"NEEDED.*\[(.*?)\.so", stock.run("readelf", "-d", library).stdout)
    assert sorted(needed) == ["libc", "libcrypto"]


def test_manual_example_runs(build, stock, library, tmp_path):
    (source,) = snippets("docs/batch-api.md", "c")
    (output,) = snippets("docs/batch-api.md", "text")
    (tmp_path / "example.c").write_text(source)
    paths = [f"-I{SOURCE_DIR / 'include'}", f"-Wl,-rpath,{build.folder}"]
    command = [build.cache("CMAKE_C_COMPILER"), *STRICT_C, *paths, "example.c", library]
    stock.run(*command, "-o", "example", cwd=tmp_path)
    assert stock.run(tmp_path / "example").stdout == output
