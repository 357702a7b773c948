"""TLS clients for the servers that the tests start."""

import os
import random
import re
import socket
import struct
from pathlib import Path

from harness.config import TIMEOUT_SECONDS, Config
from harness.servers import Server
from harness.tls import X25519, X25519MLKEM768

KEY_SHARE_EXTENSION = 51
SERVER_SHARE_SIZES = {X25519: 32, X25519MLKEM768: 1120}
ML_KEM_MODULUS = 3329


def handshakes(
    stock: Config,
    server: Server,
    count: int,
    *,
    clients: int = 1,
    version: str = "1.3",
    certificate: Path | None = None,
    client: Config | None = None,
) -> None:
    """Makes `count` requests with a full handshake each, and raises if any one fails. The group is
    X25519, unless `client` is given and chooses another."""
    options: list[str | Path] = [f"-n{count}", f"-c{clients}", "-f", f"TLS{version}"]
    if certificate:
        options += ["-E", certificate]
    # -l: the answer holds a pid, so its length varies.
    config = client or Config.stock_x25519(stock.build)
    result = config.run("ab", "-q", "-l", f"-s{TIMEOUT_SECONDS}", *options, server.url)
    report = dict(re.findall(r"^([\w /-]+): +([^,\n]+)", result.stdout, re.MULTILINE))
    expected = {
        "SSL/TLS Protocol": f"TLSv{version}",
        "Complete requests": str(count),
        "Failed requests": "0",
        "Non-2xx responses": None,
    }
    if not client:
        expected["Server Temp Key"] = "X25519 253 bits"
    # ab reports a refused handshake on stderr, and may still count the request as complete.
    if result.stderr or any(report.get(name) != value for name, value in expected.items()):
        raise RuntimeError(f"{result.stdout}{result.stderr[:2000]}{server.log()[:2000]}")


def prefixed(length_size: int, body: bytes) -> bytes:
    return len(body).to_bytes(length_size, "big") + body


def hybrid_share(coefficients: dict[int, int] | None = None, point: bytes | None = None) -> bytes:
    """A client's share of X25519MLKEM768, valid and random but for the parts that are given."""
    chosen = {i: random.randrange(ML_KEM_MODULUS) for i in range(768)} | (coefficients or {})
    vector = sum(value << 12 * i for i, value in chosen.items()).to_bytes(1152, "little")
    matrix_seed = os.urandom(32)
    return vector + matrix_seed + (point or os.urandom(32))


def client_hello(public_key: bytes, group_number: int) -> bytes:
    """The shortest useful first record of TLS 1.3 (RFC 8446, section 4.1.2)."""
    group = group_number.to_bytes(2, "big")
    extensions = {
        10: prefixed(2, group),  # supported_groups
        13: prefixed(2, bytes.fromhex("0403 0807")),  # signature_algorithms: P-256, Ed25519
        43: prefixed(1, bytes.fromhex("0304")),  # supported_versions
        KEY_SHARE_EXTENSION: prefixed(2, group + prefixed(2, public_key)),
    }
    encoded = b"".join(k.to_bytes(2, "big") + prefixed(2, v) for k, v in extensions.items())
    # No session, TLS_AES_128_GCM_SHA256, no compression.
    body = b"\3\3" + os.urandom(32) + bytes.fromhex("00 0002 1301 01 00") + prefixed(2, encoded)
    return b"\x16\3\1" + prefixed(2, b"\1" + prefixed(3, body))


def say_hello(
    server: Server, public_key: bytes | None = None, group: int = X25519
) -> socket.socket:
    """Starts a handshake that it will never finish. Closing the socket resets the connection."""
    connection = socket.create_connection(("127.0.0.1", server.port), TIMEOUT_SECONDS)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.sendall(client_hello(public_key or os.urandom(32), group))
    return connection


def read_first_record(connection: socket.socket) -> tuple[bytes, bytes]:
    """Its type and its content. Closes the connection."""
    with connection, connection.makefile("rb") as stream:
        header = stream.read(5)
        return header[:1], stream.read(int.from_bytes(header[3:], "big"))


def read_key_share(connection: socket.socket, group: int = X25519) -> bytes | None:
    """The server's share, or None if it refused the hello."""
    size = SERVER_SHARE_SIZES[group]
    marker = struct.pack(">4H", KEY_SHARE_EXTENSION, size + 4, group, size)
    return read_first_record(connection)[1].partition(marker)[2][:size] or None


def read_alert(connection: socket.socket) -> int | None:
    """The number of the fatal alert that answered the hello, if one did."""
    kind, content = read_first_record(connection)
    return content[1] if kind == b"\x15" and content[0] == 2 else None
