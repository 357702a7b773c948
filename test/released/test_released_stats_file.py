"""A stats file outlives an upgrade. Those in stats_files/ are as each release left them."""

import gzip
import mmap
import os
import struct
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from released.names import COUNTERS, COUNTERS_0_2

NAMES = {"0.1.0": COUNTERS, "0.2.0": COUNTERS_0_2}
DERIVATIONS = {"0.1.0": 55018, "0.2.0": 55227}
FORMAT_1_ROWS, FORMAT_1_SIZE, FORMAT_2_NAMES = 4096, 69632, 344064
KEYGEN = ["genpkey", "-algorithm", "X25519"]

# The example of GM/T 0003.5 supplies the static keys.
SM2_EXCHANGE = (
    "-pkeyopt outlen:16 -pkeyopt hexself-static-priv:"
    "81eb26e941bb5af16df116495f90695272ae2cd63d6c4ae1678418be48230029 -pkeyopt hexpeer-static-pub:"
    "036ae848c57c53c7b1b5fa99eb2286af078ba64c64591b8b566f7357d576f16dfb"
)

# The operation, its key type, and an openssl command that asks for it once.
REQUESTS = [
    ("x25519-keygen", "X25519", "genpkey -algorithm X25519"),
    ("x25519-derive", "X25519", "pkeyutl -derive -inkey key -peerkey public"),
    ("ed25519-keygen", "ED25519", "genpkey -algorithm ED25519"),
    ("ed25519-sign", "ED25519", "pkeyutl -sign -rawin -inkey key -in public"),
    ("ed25519-verify", "ED25519", "pkeyutl -verify -rawin -inkey key -in public -sigfile signed"),
    ("sm2-keygen", "SM2", "genpkey -algorithm SM2"),
    ("sm2-derive", "SM2", f"pkeyutl -derive -inkey key -peerkey public {SM2_EXCHANGE}"),
    ("sm2-sign", "SM2", "pkeyutl -sign -rawin -inkey key -in public"),
    ("sm2-verify", "SM2", "pkeyutl -verify -rawin -inkey key -in public -sigfile signed"),
]


def released_file(version):
    path = Path(__file__).with_name("stats_files") / f"{version}.stats.gz"
    return gzip.decompress(path.read_bytes())


def released_totals(version):
    content = released_file(version)
    names = [name.rstrip(b"\0").decode() for name in struct.unpack_from("48s" * 64, content, 32)]
    cells = struct.unpack_from(f"={128 * 64}Q", content, FORMAT_1_ROWS)
    return {name: sum(cells[column::64]) for column, name in enumerate(names) if name}


def added_since(version, config):
    before, after = released_totals(version), config.counters()
    assert after.keys() >= before.keys()
    added = {name: count - before.get(name, 0) for name, count in after.items()}
    return {name: count for name, count in added.items() if count}


def format_of(path):
    return struct.unpack_from("=I", path.read_bytes(), 16)[0]


@pytest.fixture(params=NAMES)
def version(request, ours):
    """The release that has left the stats file of `ours`."""
    ours.stats_file.write_bytes(released_file(request.param))
    ours.stats_file.chmod(0o640)
    return request.param


def test_the_command_reads_a_released_file_whole(ours, limbslice, version):
    counters = ours.counters()
    assert counters == released_totals(version)
    assert counters.keys() == set(NAMES[version])
    assert counters["x25519-derive.requests"] == DERIVATIONS[version]
    metrics = limbslice("stats", "--prometheus", "--label", "a=b", ours.stats_file).stdout
    kernels = 'operation="p256-verify",kernel="avx512-ifma",batch_kernel="avx512-ifma"'
    assert (kernels in metrics) == ('version="0.2.0"' in metrics) == (version == "0.2.0")
    assert ours.stats_file.read_bytes() == released_file(version)


@pytest.mark.parametrize(("operation", "kind", "command"), REQUESTS, ids=[r[0] for r in REQUESTS])
def test_counting_goes_on_under_the_released_names(ours, stock, tmp_path, operation, kind, command):
    ours.stats_file.write_bytes(released_file("0.1.0"))
    ours.stats_file.chmod(0o644)
    preparations = [f"genpkey -algorithm {kind} -out key", "pkey -in key -pubout -out public"]
    if "-verify" in command:
        preparations.append("pkeyutl -sign -rawin -inkey key -in public -out signed")
    for preparation in preparations:
        stock.openssl(*preparation.split(), cwd=tmp_path)
    ours.openssl(*command.split(), cwd=tmp_path)

    added = added_since("0.1.0", ours)
    assert added.pop(f"{operation}.requests") == 1
    if "genpkey" in command:
        assert added.pop("pool.refills") == 1
    assert all(count > 0 for count in added.values())
    # Reading a private key may work out its public half.
    related = (f"{operation}.batch", f"{kind.lower()}-keygen.", "pool.refills")
    assert [name for name in added if not name.startswith(related)] == []


def test_the_key_schedule_is_counted(ours, version):
    options = ["mode:EXTRACT_ONLY", "digest:SHA256"]
    ours.openssl("kdf", "-keylen", "32", *(f"-kdfopt={o}" for o in options), "TLS13-KDF")
    assert added_since(version, ours) == {"tls13-kdf.requests": 1}


def test_migration_keeps_the_file_itself_and_leaves_its_folder_alone(ours, version):
    before, folder = ours.stats_file.stat(), ours.stats_file.parent.stat()
    ours.openssl(*KEYGEN)
    after = ours.stats_file.stat()
    assert format_of(ours.stats_file) == 2
    assert os.path.samestat(before, after)
    assert (after.st_mode, after.st_uid) == (before.st_mode, before.st_uid)
    assert ours.stats_file.parent.stat().st_mtime_ns == folder.st_mtime_ns
    assert added_since(version, ours)["x25519-keygen.requests"] == 1


def test_an_interrupted_migration_loses_nothing(ours, version):
    ours.openssl("list", "-providers")
    migrated = ours.stats_file.read_bytes()
    for size in [FORMAT_1_SIZE, FORMAT_2_NAMES, FORMAT_2_NAMES + 10 * 64]:
        ours.stats_file.write_bytes(migrated[:size])
        assert added_since(version, ours) == {}
        ours.openssl(*KEYGEN)
        assert added_since(version, ours)["x25519-keygen.requests"] == 1


def test_processes_may_race_to_migrate(ours, version):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: ours.openssl(*KEYGEN), range(8)))
    added = added_since(version, ours)
    assert added["x25519-keygen.requests"] == 8
    assert all(name.startswith(("x25519-keygen.", "pool.")) for name in added)


def test_an_old_worker_goes_on_counting(ours, version):
    with ours.stats_file.open("r+b") as file, mmap.mmap(file.fileno(), FORMAT_1_SIZE) as mapping:
        ours.openssl("list", "-providers")
        assert mapping[32:] == released_file(version)[32:]
        mapping[FORMAT_1_ROWS + 127 * 64 * 8] += 3
    assert added_since(version, ours) == {"x25519-keygen.requests": 3}
