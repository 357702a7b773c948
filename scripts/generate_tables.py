#!/usr/bin/env python3
"""Write kernels/tables/*.cc from a big-integer model of the curves. --check only compares."""

import argparse
import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

Point = tuple[int, int]
Addition = Callable[[Point, Point], Point]
Request = list[bytes | str]

P25519 = 2**255 - 19
ED_ORDER = 2**252 + 27742317777372353535851937790883648493
ED_D = -121665 * pow(121666, -1, P25519) % P25519
SQRT_MINUS_ONE = pow(2, (P25519 - 1) // 4, P25519)
ED_WIDTH = 5

# GB/T 32918.5
SM2_P = 2**256 - 2**224 - 2**96 + 2**64 - 1
SM2_N = 0xFFFFFFFEFFFFFFFFFFFFFFFFFFFFFFFF7203DF6B21C6052B53BBF40939D54123
SM2_G = (
    0x32C4AE2C1F1981195F9904466A39C9948FE30BBFF2660BE1715A4589334C74C7,
    0xBC3736A2F4F6779C59BDCEE36B692153D0A9877CC62A474002DF32E52139F0A0,
)
SM2_B = (SM2_G[1] ** 2 - SM2_G[0] ** 3 + 3 * SM2_G[0]) % SM2_P
SM2_WIDTH = 6


def edwards_base() -> Point:
    y = 4 * pow(5, -1, P25519) % P25519
    xx = (y * y - 1) * pow(ED_D * y * y + 1, -1, P25519) % P25519
    x = pow(xx, (P25519 + 3) // 8, P25519)
    if x * x % P25519 != xx:
        x = x * SQRT_MINUS_ONE % P25519
    return (P25519 - x if x % 2 else x), y


def edwards_add(p: Point, q: Point) -> Point:
    dxy = ED_D * p[0] * q[0] * p[1] * q[1]
    x = (p[0] * q[1] + p[1] * q[0]) * pow(1 + dxy, -1, P25519)
    y = (p[1] * q[1] + p[0] * q[0]) * pow(1 - dxy, -1, P25519)
    return x % P25519, y % P25519


def sm2_add(p: Point, q: Point) -> Point:
    rise, run = (3 * p[0] ** 2 - 3, 2 * p[1]) if p == q else (q[1] - p[1], q[0] - p[0])
    slope = rise * pow(run, -1, SM2_P)
    x = (slope**2 - p[0] - q[0]) % SM2_P
    return x, (slope * (p[0] - x) - p[1]) % SM2_P


def multiply(add: Addition, scalar: int, point: Point) -> Point:
    total = point
    for bit in bin(scalar)[3:]:
        total = add(total, total)
        if bit == "1":
            total = add(total, point)
    return total


def windows(add: Addition, point: Point, width: int, count: int) -> Iterator[list[Point]]:
    for _ in range(count):
        doubled = add(point, point)
        entries = [point]
        while len(entries) < 2 ** (width - 1):
            entries.append(add(entries[-1], doubled))
        yield entries
        point = add(entries[-1], point)


def word(value: int, index: int) -> str:
    return f"0x{value >> 64 * index & 2**64 - 1:016x}"


def constant(name: str, value: int) -> str:
    return f"const U256 {name} = {{{{\n {', '.join(word(value, i) for i in range(4))}}}}};\n"


def table(declaration: str, content: Iterable[list[tuple[int, ...]]]) -> str:
    def row(values: tuple[int, ...], index: int) -> str:
        words = [word(value, index) for value in values]
        lines = (", ".join(words[i : i + 4]) for i in range(0, len(words), 4))
        return "{" + ",\n    ".join(lines) + "}"

    def window(entries: list[tuple[int, ...]]) -> str:
        columns = zip(*entries, strict=True)
        rows = (",\n   ".join(row(values, i) for i in range(4)) for values in columns)
        return " {{" + "},\n  {".join(rows) + "}},\n"

    return f"const {declaration} = {{\n{''.join(map(window, content))}}};\n"


def ed25519_source() -> str:
    def entry(point: Point) -> tuple[int, ...]:
        x, y = point
        return (y + x) % P25519, (y - x) % P25519, 2 * ED_D * x * y % P25519

    top = multiply(edwards_add, 2**255, edwards_base())
    content = windows(edwards_add, edwards_base(), ED_WIDTH, 256 // ED_WIDTH + 1)
    return (
        constant("kEd25519TopX", top[0])
        + constant("kEd25519TopY", top[1])
        + constant("kEd25519D", ED_D)
        + constant("kEd25519TwoD", 2 * ED_D % P25519)
        + constant("kSqrtMinusOne", SQRT_MINUS_ONE)
        + table("Ed25519Window kEd25519Table[]", ([entry(p) for p in w] for w in content))
    )


def sm2_source() -> str:
    def scaled(*values: int) -> tuple[int, ...]:
        return tuple((value << 256) % SM2_P for value in values)

    names = ("kSm2B", "kSm2BaseX", "kSm2BaseY")
    content = windows(sm2_add, SM2_G, SM2_WIDTH, 256 // SM2_WIDTH + 1)
    return "".join(map(constant, names, scaled(SM2_B, *SM2_G))) + table(
        "Sm2Window kSm2Table[]", ([scaled(*p) for p in w] for w in content)
    )


def sample(label: str, limit: int) -> int:
    return int.from_bytes(hashlib.sha512(label.encode()).digest(), "big") % limit


def verdict(valid: bool) -> str:
    return "LIMBSLICE_OK" if valid else "LIMBSLICE_BAD_SIGNATURE"


def curve25519_answers(case: int) -> dict[str, Request]:
    def little(value: int) -> bytes:
        return value.to_bytes(32, "little")

    def encode(scalar: int) -> bytes:
        x, y = multiply(edwards_add, scalar, edwards_base())
        return little(y | x % 2 << 255)

    def u_of(scalar: int) -> bytes:
        y = multiply(edwards_add, scalar, edwards_base())[1]
        return little((1 + y) * pow(1 - y, -1, P25519) % P25519)

    key = sample(f"x25519 {case}", 2**256)
    clamped = key % 2**254 // 8 * 8 + 2**254
    a, r, h = (sample(f"ed25519 {name} {case}", ED_ORDER) for name in "arh")
    valid = case != 1
    signature = encode(r) + little((r + h * a + (not valid)) % ED_ORDER)
    ok = verdict(True)
    return {
        "X25519Keygen": [little(key), u_of(clamped), ok],
        "X25519Derive": [
            little(key),
            u_of(a),
            u_of(a * clamped),
            ok,
        ],
        "Ed25519Keygen": [little(a), encode(a), ok],
        "Ed25519Verify": [encode(a), signature, little(h), verdict(valid)],
    }


def sm2_answers(case: int) -> dict[str, Request]:
    def big(*values: int) -> bytes:
        return b"".join(value.to_bytes(32, "big") for value in values)

    def point(scalar: int) -> Point:
        return multiply(sm2_add, scalar % SM2_N, SM2_G)

    def combined(static: int, ephemeral: int) -> int:
        return static + (2**127 + point(ephemeral)[0] % 2**127) * ephemeral

    d, k, peer_d, peer_k, e = (sample(f"sm2 {name} {case}", SM2_N) for name in "dkDKe")
    public, peer = big(*point(d)), big(*point(peer_d))
    shared = big(*point(combined(d, k) * combined(peer_d, peer_k)))
    r = (e + point(k)[0]) % SM2_N
    valid = case != 1
    s = ((k - r * d) * pow(1 + d, -1, SM2_N) + (not valid)) % SM2_N
    ok = verdict(True)
    return {
        "Sm2Keygen": [big(d), public, ok],
        "Sm2Derive": [
            big(d),
            big(k),
            big(*point(k)),
            peer,
            big(*point(peer_k)),
            shared,
            ok,
        ],
        "Sm2Ecdh": [big(d), peer, big(*point(d * peer_d)), ok],
        "Sm2Verify": [public, big(e), big(r, s), verdict(valid)],
    }


def known_answers_source() -> str:
    def field(value: bytes | str) -> str:
        if isinstance(value, str):
            return value
        lines = (value[i : i + 16] for i in range(0, len(value), 16))
        return "{" + ",\n   ".join(",".join(f"0x{b:02x}" for b in line) for line in lines) + "}"

    cases = [curve25519_answers(case) | sm2_answers(case) for case in range(3)]
    source = ""
    for name in cases[0]:
        requests = (" {" + ",\n  ".join(map(field, case[name])) + "},\n" for case in cases)
        source += f"const {name}::Request {name}::kAnswers[] = {{\n{''.join(requests)}}};\n"
    return source


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    check: bool = parser.parse_args().check
    folder = Path(__file__).resolve().parent.parent / "kernels" / "tables"
    stale = 0
    for name, header, body in (
        ("ed25519", "tables/tables", ed25519_source()),
        ("sm2", "tables/tables", sm2_source()),
        ("known_answers", "operations", known_answers_source()),
    ):
        path = folder / f"{name}.cc"
        text = (
            "// Written by scripts/generate_tables.py.\n// clang-format off\n"
            f'#include "kernels/{header}.h"\n\n'
            f"namespace limbslice {{\n\n{body}\n}}  // namespace limbslice\n"
        )
        if not check:
            path.write_text(text)
        elif path.read_text() != text:
            print(f"{path} is not what this script writes", file=sys.stderr)
            stale = 1
    return stale


if __name__ == "__main__":
    sys.exit(main())
