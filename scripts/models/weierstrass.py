"""A model of any curve y^2 = x^3 - 3x + b of prime order."""

from dataclasses import dataclass

from models import group
from models.group import Point
from models.source import OK, Request, constant, known_answers, sample, table, verdict


@dataclass(frozen=True)
class Curve:
    name: str
    prime: int
    order: int
    base: Point

    def __post_init__(self) -> None:
        """Checks what the compiler cannot: p and n are probable primes, and n is the order."""
        assert all(pow(a, m - 1, m) == 1 for m in (self.prime, self.order) for a in (2, 3, 5, 7))
        assert self.base_multiple(self.order - 1) == (self.base[0], self.prime - self.base[1])
        # By Hasse's bound, no larger multiple of n can be the number of points.
        assert (self.prime + 1 - self.order) ** 2 <= 4 * self.prime

    @property
    def bits(self) -> int:
        return self.prime.bit_length()

    def big(self, *values: int) -> bytes:
        return b"".join(value.to_bytes(self.bits // 8, "big") for value in values)

    def add(self, p: Point, q: Point) -> Point:
        rise, run = (3 * p[0] ** 2 - 3, 2 * p[1]) if p == q else (q[1] - p[1], q[0] - p[0])
        slope = rise * pow(run, -1, self.prime)
        x = (slope**2 - p[0] - q[0]) % self.prime
        return x, (slope * (p[0] - x) - p[1]) % self.prime

    def base_multiple(self, scalar: int) -> Point:
        return group.multiply(self.add, scalar % self.order, self.base)

    def encoded_multiple(self, scalar: int) -> bytes:
        return self.big(*self.base_multiple(scalar))

    def scalars(self, names: str, case: int) -> list[int]:
        """One arbitrary scalar for each letter, the same on every run."""
        return [sample(f"{self.name} {name} {case}", self.order) for name in names]

    def keygen(self, case: int) -> Request:
        (d,) = self.scalars("d", case)
        return [self.big(d), self.encoded_multiple(d), OK]

    def ecdh(self, case: int) -> Request:
        d, peer_d = self.scalars("dD", case)
        return [self.big(d), self.encoded_multiple(peer_d), self.encoded_multiple(d * peer_d), OK]

    def signature(self, d: int, k: int, e: int) -> bytes:
        r = self.base_multiple(k)[0] % self.order
        return self.big(r, (e + r * d) * pow(k, -1, self.order) % self.order)

    def sign(self, case: int) -> Request:
        d, k, e = self.scalars("dke", case)
        return [self.big(d), self.big(k), self.big(e), self.signature(d, k, e), OK]

    def verify(self, case: int) -> Request:
        d, k, e = self.scalars("dke", case)
        valid = case != 1
        signature = self.signature(d, k, e + (not valid))
        return [self.encoded_multiple(d), self.big(e), signature, verdict(valid)]

    def ecdsa_answers(self, prefix: str) -> str:
        """Known answers for key generation, ECDH and ECDSA."""
        operations = (self.keygen, self.ecdh, self.sign, self.verify)
        return "".join(known_answers(prefix + op.__name__.title(), op) for op in operations)

    def scaled(self, *values: int) -> tuple[int, ...]:
        return tuple((value << self.bits) % self.prime for value in values)

    def definitions(self, prefix: str, widths: dict[str, int]) -> str:
        """b, the base point and the tables of its multiples, with the prefix before each name."""
        x, y = self.base
        values = zip(("B", "BaseX", "BaseY"), self.scaled(y**2 - x**3 + 3 * x, x, y), strict=True)
        text = "".join(constant(prefix + name, value, self.bits) for name, value in values)
        for name, width in widths.items():
            windows = group.windows(self.add, self.base, width, (self.bits - 1) // width + 1)
            entries = ([self.scaled(*p) for p in window] for window in windows)
            text += table(f"BaseTable<U{self.bits}, {width}> {prefix}{name}", entries, self.bits)
        return text
