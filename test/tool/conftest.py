"""Fixtures for the tests of the command."""

import functools
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def mock(build, stock, tmp_path_factory):
    """mock("engine") is the shared library of mocks/engine.c, compiled once."""
    folder, prefix = tmp_path_factory.mktemp("mocks"), build.openssl.parents[1]
    paths = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib"]

    @functools.cache
    def compile_mock(name):
        source, library = Path(__file__).parent / f"mocks/{name}.c", folder / f"{name}.so"
        stock.run("cc", "-shared", "-fPIC", source, "-o", library, *paths, "-lcrypto")
        return library

    return compile_mock


@pytest.fixture
def system(mock, monkeypatch):
    """system(NO_SM2="1") gives libcrypto those habits of mocks/system.c, for the rest of a test."""

    def preload(**habits):
        for name, value in {"LD_PRELOAD": str(mock("system")), **habits}.items():
            monkeypatch.setenv(name, value)

    return preload
