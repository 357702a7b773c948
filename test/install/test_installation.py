"""Installs limbslice in each way that the manual gives, and uses it as the README does.

The ways that really install run only with LIMBSLICE_TEST_SYSTEM_INSTALL=1, as root on a machine
without limbslice, and remove what they put into the system's folders.
"""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from harness.build import SOURCE_DIR
from harness.clients import handshakes
from harness.config import Config
from harness.docs import snippets
from harness.servers import free_port, serve

CONSUMER = Path(__file__).parent / "consumer"
ALICE_PUBLIC_KEY = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"


@pytest.fixture(scope="module")
def module_path(stock):
    return Path(stock.openssl("version", "-m").stdout.split('"')[1]) / "limbslice.so"


def make_package(stock, build, kind, folder):
    # cpack overwrites the list with which a user removes an installation from this build.
    manifest = build.folder / "install_manifest.txt"
    kept = manifest.exists() and manifest.rename(manifest.with_suffix(".kept"))
    try:
        stock.run("cpack", "--config", build.folder / "CPackConfig.cmake", "-G", kind, "-B", folder)
    finally:
        manifest.unlink(missing_ok=True)
        if kept:
            kept.rename(manifest)
    (path,) = folder.glob(f"*.{kind.lower()}")
    return path


@pytest.fixture(scope="module")
def package(stock, build, tmp_path_factory):
    return make_package(stock, build, "DEB", tmp_path_factory.mktemp("package"))


@pytest.fixture
def system(module_path):
    if os.environ.get("LIMBSLICE_TEST_SYSTEM_INSTALL") != "1":
        pytest.skip("set LIMBSLICE_TEST_SYSTEM_INSTALL=1 to install into the system's folders")
    assert not module_path.exists(), "this would remove an installation that is not the test's"
    assert not shutil.which("limbslice")
    yield
    assert not module_path.exists()


def serve_as_the_readme_does(stock, folder):
    (script,) = (block for block in snippets("README.md", "sh") if "nginx.conf" in block)
    script = script.replace("8443", str(free_port()))
    folder.mkdir()
    try:
        printed = stock.run("bash", "-ec", script, cwd=folder).stdout
    except (RuntimeError, subprocess.TimeoutExpired):
        with suppress(FileNotFoundError):
            os.kill(int((folder / "nginx.pid").read_text()), signal.SIGTERM)
        raise
    assert re.search(r"^hello over (0x11ec|X25519MLKEM768)$", printed, re.MULTILINE)
    for operation in ["x25519-keygen", "x25519-derive", "mlkem768-encaps"]:
        assert re.search(rf"^{operation} +1 ", printed, re.MULTILINE)
    # What `check` printed says whether RSA is offered on this CPU.
    is_offered = re.search(r"^rsa2048-sign +limbslice ", printed, re.MULTILINE)
    assert bool(re.search(r"^rsa2048-sign +1 ", printed, re.MULTILINE)) == bool(is_offered)


def build_programs(stock, folder):
    flags = stock.run("pkg-config", "--cflags", "--libs", "limbslice-batch").stdout.split()
    stock.run("cmake", "-S", CONSUMER, "-B", folder)
    stock.run("cmake", "--build", folder)
    strict = ["-std=c99", "-pedantic", "-Wall", "-Werror"]
    stock.run("cc", *strict, CONSUMER / "consumer.c", *flags, "-o", folder / "by-pkg-config")
    for program in ["consumer", "by-pkg-config"]:
        assert stock.run(folder / program).stdout == ALICE_PUBLIC_KEY


def use_system_installation(stock, prefix, folder):
    serve_as_the_readme_does(stock, folder / "site")
    build_programs(stock, folder / "programs")
    example = Config(stock.build, prefix / "share/doc/limbslice/openssl.cnf.example")
    example.run(prefix / "bin/limbslice", "check")
    assert "P-256" in stock.run(prefix / "bin/limbslice", "handshake", "--seconds=0.01").stdout


def test_package_dependencies(stock, package):
    depends = stock.run("dpkg-deb", "--field", package, "Depends").stdout
    names = {item.split()[0].removesuffix("t64") for item in depends.split(",")}
    assert names == {"libc6", "libgcc-s1", "libssl3", "libstdc++6"}


@pytest.mark.skipif(not shutil.which("lintian"), reason="needs lintian")
def test_lintian_finds_no_error(stock, package):
    stock.run("lintian", "--fail-on", "error", package)


@pytest.mark.skipif(not shutil.which("rpmbuild"), reason="needs rpm")
def test_rpm(stock, build, module_path, tmp_path):
    package = make_package(stock, build, "RPM", tmp_path)
    assert "libcrypto.so" in stock.run("rpm", "-qp", "--requires", package).stdout
    paths = stock.run("rpm", "-qp", "--list", package).stdout.split()
    assert [path for path in paths if "limbslice" not in path and ".build-id" not in path] == []

    root = tmp_path / "root"
    root.mkdir()
    stock.run("bash", "-c", 'rpm2archive - <"$0" | tar -xz', package, cwd=root)
    report = stock.run(root / "usr/bin/limbslice", "config").stdout
    assert f"module = {root}{module_path}\n" in report


def test_unpacked_package(stock, package, module_path, tmp_path, monkeypatch):
    root = tmp_path / "root"
    stock.run("dpkg-deb", "--extract", package, root)
    assert [path.name for path in root.iterdir()] == ["usr"]
    assert list(root.rglob("openssl.cnf")) == []
    assert (root / module_path.relative_to("/")).is_file()
    assert (root / "usr/share/doc/limbslice/openssl.cnf.example").is_file()
    page = stock.run("zcat", root / "usr/share/man/man1/limbslice.1.gz").stdout
    assert stock.run("groff", "-man", "-Tascii", "-ww", stdin=page).stderr == ""

    (library_dir,) = (path.parent for path in root.rglob("pkgconfig"))
    monkeypatch.setenv("PKG_CONFIG_PATH", str(library_dir / "pkgconfig"))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(library_dir))
    monkeypatch.setenv("CMAKE_PREFIX_PATH", str(root / "usr"))
    build_programs(stock, tmp_path / "programs")


@pytest.mark.servers
def test_readme_from_the_build_tree(stock, build, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(build.folder), prepend=":")
    serve_as_the_readme_does(stock, tmp_path / "site")


@pytest.mark.root
def test_install_from_the_package(system, stock, package, tmp_path):
    try:
        stock.run("dpkg", "--install", package)
        use_system_installation(stock, Path("/usr"), tmp_path)
    finally:
        stock.run("dpkg", "--purge", "limbslice")


@pytest.mark.root
def test_the_container_image_s_steps_in_a_chroot(
    system, as_root, stock, package, certificates, tmp_path
):
    (text,) = snippets("docs/hosts.md", "dockerfile")
    steps = [line.split(" ", 1) for line in text.splitlines()]
    assert steps[:2] == [["FROM", "debian:12"], ["COPY", "limbslice_*.deb /tmp/"]]
    sources = stock.run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)")
    mirror = next(uri for uri in sources.stdout.split() if uri.endswith("/debian/"))
    root = tmp_path / "image"
    bare = ["--variant=minbase", "--include=ca-certificates", "bookworm", root, mirror]
    subprocess.run(["/usr/sbin/debootstrap", *bare], stdout=subprocess.DEVNULL, check=True)
    shutil.copy(package, root / "tmp")
    shutil.copy(certificates["p256"], root / "site.pem")
    # As in Debian's own image, a package starts no service.
    (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
    (root / "usr/sbin/policy-rc.d").chmod(0o755)

    def inside(script):
        enter = 'mount -t proc proc "$0/proc"; exec chroot "$0" sh -ec "$1"'
        clean = ["env", "-i", "PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive"]
        return [*clean, "unshare", "--mount", "sh", "-ec", enter, root, script]

    for script in (words for step, words in steps if step == "RUN"):
        stock.run(*inside(script))
    port = free_port()
    (root / "etc/nginx/sites-available/default").write_text(
        f"server {{ listen 127.0.0.1:{port} ssl; return 200;"
        "ssl_certificate /site.pem; ssl_certificate_key /site.pem; }"
    )
    last = dict(steps)
    start = inside(f"{last['ENV']} exec {shlex.join(json.loads(last['CMD']))}")
    with serve(start, stock, port, tmp_path) as server:
        handshakes(stock, server, 3)
        printed = stock.run(*inside("limbslice stats /run/nginx.stats")).stdout
    assert re.search(r"(?ms)^p256-sign +3 .*^Loaded", printed)


def build_a_clone(stock, clone, monkeypatch, *options):
    stock.run("git", "clone", "--quiet", SOURCE_DIR.as_uri(), clone)
    monkeypatch.setenv("CCACHE_BASEDIR", str(clone))
    without_tests = ["-DBUILD_TESTING=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON"]
    as_in_ccache = f"-DLIMBSLICE_WERROR={stock.build.cache('LIMBSLICE_WERROR')}"
    stock.run("cmake", "-S", clone, "-B", clone / "build", *without_tests, as_in_ccache, *options)
    subprocess.run(["cmake", "--build", clone / "build", f"-j{os.cpu_count()}"], check=True)


@pytest.mark.root
@pytest.mark.parametrize("options", [[], ["-DLIMBSLICE_MODULE_DIR=modules"]], ids=["plain", "own"])
def test_install_under_a_prefix(system, stock, tmp_path, monkeypatch, options):
    clone, prefix = tmp_path / "clone", tmp_path / "my prefix"
    build_a_clone(stock, clone, monkeypatch, *options)
    stock.run("cmake", "--install", clone / "build", "--prefix", prefix)
    installed = (clone / "build/install_manifest.txt").read_text().splitlines()
    assert [path for path in installed if not path.startswith(f"{prefix}/")] == []
    assert (prefix / "modules/limbslice.so").exists() == bool(options)
    shutil.rmtree(clone)
    monkeypatch.setenv("PATH", str(prefix / "bin"), prepend=":")
    serve_as_the_readme_does(stock, tmp_path / "site")


@pytest.mark.root
def test_install_from_a_clone(system, stock, tmp_path, monkeypatch):
    clone, prefix = tmp_path / "clone", Path("/usr/local")
    build_a_clone(stock, clone, monkeypatch)
    before = set(prefix.glob("*/*")) | set(prefix.glob("share/man/*"))
    stock.run("cmake", "--install", clone / "build")
    installed = (clone / "build/install_manifest.txt").read_text().splitlines()
    try:
        shutil.rmtree(clone)
        stock.run("ldconfig")
        use_system_installation(stock, prefix, tmp_path)
    finally:
        stock.run("rm", *installed)
        folders = {folder for path in installed for folder in Path(path).parents}
        for folder in sorted(folders - before, reverse=True):
            if prefix in folder.parent.parents and not any(folder.iterdir()):
                folder.rmdir()
        stock.run("ldconfig")
