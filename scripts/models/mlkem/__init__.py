"""A model of ML-KEM-768 (FIPS 203). The transform is computed from its definition."""

import hashlib

Q = 3329
RANK = 3
Polynomial = list[int]
# The transform of f is f modulo X^2 - gamma, for each of these.
GAMMAS = [pow(17, 2 * int(f"{i:07b}"[::-1], 2) + 1, Q) for i in range(128)]
POWERS = [[pow(gamma, n, Q) for n in range(256)] for gamma in GAMMAS]


def ntt(f: Polynomial) -> Polynomial:
    return [sum(f[2 * n + b] * row[n] for n in range(128)) % Q for row in POWERS for b in (0, 1)]


def inverse_ntt(f: Polynomial) -> Polynomial:
    return [
        sum(f[2 * i + b] * POWERS[i][-n] for i in range(128)) * pow(128, -1, Q) % Q
        for n in range(128)
        for b in (0, 1)
    ]


def add(*terms: Polynomial) -> Polynomial:
    return [sum(column) % Q for column in zip(*terms, strict=True)]


def multiply(f: Polynomial, g: Polynomial) -> Polynomial:
    product = []
    for i, gamma in enumerate(GAMMAS):
        (a0, a1), (b0, b1) = f[2 * i : 2 * i + 2], g[2 * i : 2 * i + 2]
        product += [a0 * b0 + a1 * b1 * gamma, a0 * b1 + a1 * b0]
    return product


def dot(row: list[Polynomial], column: list[Polynomial]) -> Polynomial:
    return add(*map(multiply, row, column))


def encode(values: list[int], bits: int) -> bytes:
    number = sum(value << bits * i for i, value in enumerate(values))
    return number.to_bytes(len(values) * bits // 8, "little")


def decode(data: bytes, bits: int) -> list[int]:
    number = int.from_bytes(data, "little")
    return [number >> shift & 2**bits - 1 for shift in range(0, 8 * len(data), bits)]


def compress(f: Polynomial, bits: int) -> bytes:
    return encode([(2 * 2**bits * x + Q) // (2 * Q) % 2**bits for x in f], bits)


def candidates(rho: bytes, i: int, j: int, blocks: int) -> list[int]:
    """The accepted values in the first blocks of one entry's stream."""
    stream = hashlib.shake_128(rho + bytes([j, i])).digest(168 * blocks)
    return [value for value in decode(stream, 12) if value < Q]


def matrix(rho: bytes) -> list[list[Polynomial]]:
    return [[candidates(rho, i, j, 8)[:256] for j in range(RANK)] for i in range(RANK)]


def noise(seed: bytes, n: int) -> Polynomial:
    fields = decode(hashlib.shake_256(seed + bytes([n])).digest(128), 4)
    return [(field & 3).bit_count() - (field >> 2).bit_count() for field in fields]


def hash_g(data: bytes) -> tuple[bytes, bytes]:
    digest = hashlib.sha3_512(data).digest()
    return digest[:32], digest[32:]


def hash_h(data: bytes) -> bytes:
    return hashlib.sha3_256(data).digest()


def generate(d: bytes) -> tuple[bytes, bytes]:
    """Algorithm 13: the public key, and the encoded secret vector."""
    rho, sigma = hash_g(d + bytes([RANK]))
    s = [ntt(noise(sigma, n)) for n in range(RANK)]
    t = [add(dot(row, s), ntt(noise(sigma, RANK + i))) for i, row in enumerate(matrix(rho))]
    return b"".join(encode(f, 12) for f in t) + rho, b"".join(encode(f, 12) for f in s)


def encapsulate(public_key: bytes, m: bytes) -> tuple[bytes, bytes]:
    """Algorithms 14 and 17: the ciphertext, and the shared secret."""
    secret, r = hash_g(m + hash_h(public_key))
    a = matrix(public_key[-32:])
    t = [decode(public_key[384 * i : 384 * (i + 1)], 12) for i in range(RANK)]
    y = [ntt(noise(r, n)) for n in range(RANK)]
    u = [add(inverse_ntt(dot([row[i] for row in a], y)), noise(r, RANK + i)) for i in range(RANK)]
    mu = [bit * (Q + 1) // 2 for bit in decode(m, 1)]
    v = add(inverse_ntt(dot(t, y)), noise(r, 2 * RANK), mu)
    return b"".join(compress(f, 10) for f in u) + compress(v, 4), secret


def rejection_secret(z: bytes, ciphertext: bytes) -> bytes:
    return hashlib.shake_256(z + ciphertext).digest(32)
