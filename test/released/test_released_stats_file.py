"""A stats file outlives an upgrade, and old and new workers share it during a reload."""

import re
import struct

import pytest

from released.names import COUNTERS, COUNTERS_0_2

ROWS, COLUMNS, NAME_SIZE, HEADER_SIZE = 128, 64, 48, 4096
PREAMBLE = b"limbslice stats\0" + struct.pack("=4I", 1, ROWS, COLUMNS, NAME_SIZE)
NAMES = b"".join(name.encode().ljust(NAME_SIZE, b"\0") for name in COUNTERS)
TABLE = struct.Struct(f"={ROWS * COLUMNS}Q")

# Every cell differs, and the sums need more than 32 bits.
CELLS = [
    (row + 1) * 2**32 + column if column < len(COUNTERS) else 0
    for row in range(ROWS)
    for column in range(COLUMNS)
]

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


def released_file(cells):
    return (PREAMBLE + NAMES).ljust(HEADER_SIZE, b"\0") + TABLE.pack(*cells)


def totals(cells):
    return {name: sum(cells[column::COLUMNS]) for column, name in enumerate(COUNTERS)}


def read_as_released(path):
    """The released counters, from a file that must pass every check that 0.1.0 makes of one."""
    content = path.read_bytes()
    assert len(content) == HEADER_SIZE + TABLE.size
    assert content.startswith(PREAMBLE + NAMES)
    for (name,) in struct.iter_unpack(f"{NAME_SIZE}s", content[32 : 32 + COLUMNS * NAME_SIZE]):
        assert re.match(rb"[a-z0-9._-]*\0", name)
    return totals(TABLE.unpack_from(content, HEADER_SIZE))


@pytest.fixture
def upgraded(ours):
    """The provider, on a stats file that 0.1.0 has left."""
    ours.stats_file.write_bytes(released_file(CELLS))
    ours.stats_file.chmod(0o644)
    return ours


def test_the_command_reads_a_released_file_whole(upgraded):
    assert upgraded.counters().items() >= totals(CELLS).items()
    assert upgraded.stats_file.read_bytes() == released_file(CELLS)


@pytest.mark.parametrize(("operation", "kind", "command"), REQUESTS, ids=[r[0] for r in REQUESTS])
def test_counting_goes_on_in_the_released_columns(
    upgraded, stock, tmp_path, operation, kind, command
):
    preparations = [f"genpkey -algorithm {kind} -out key", "pkey -in key -pubout -out public"]
    if "-verify" in command:
        preparations.append("pkeyutl -sign -rawin -inkey key -in public -out signed")
    for preparation in preparations:
        stock.openssl(*preparation.split(), cwd=tmp_path)
    upgraded.openssl(*command.split(), cwd=tmp_path)

    before, after = totals(CELLS), read_as_released(upgraded.stats_file)
    added = {name: after[name] - before[name] for name in COUNTERS if after[name] != before[name]}
    assert added.pop(f"{operation}.requests") == 1
    if "genpkey" in command:
        assert added.pop("pool.refills") == 1
    assert all(count > 0 for count in added.values())
    # Reading a private key may work out its public half, and a nonce may come from a pool.
    related = (f"{operation}.batch", f"{kind.lower()}-keygen.", "pool.refills")
    assert [name for name in added if not name.startswith(related)] == []
    assert upgraded.counters().items() >= after.items()


def test_the_key_schedule_takes_a_spare_column(upgraded):
    options = ["mode:EXTRACT_ONLY", "digest:SHA256"]
    upgraded.openssl("kdf", "-keylen", "32", *(f"-kdfopt={o}" for o in options), "TLS13-KDF")
    assert read_as_released(upgraded.stats_file) == totals(CELLS)
    assert upgraded.counters()["tls13-kdf.requests"] == 1


def test_the_released_version_could_open_a_new_file(ours):
    ours.openssl("genpkey", "-algorithm", "X25519")
    assert read_as_released(ours.stats_file)["x25519-keygen.requests"] == 1


def test_later_counters_keep_their_columns(upgraded):
    upgraded.openssl("genpkey", "-algorithm", "X25519")
    names = struct.unpack_from(f"{NAME_SIZE}s" * COLUMNS, upgraded.stats_file.read_bytes(), 32)
    for name, released in zip(names, COUNTERS_0_2, strict=True):
        assert not released or name.rstrip(b"\0").decode() == released
