"""RSA keys for the known answers, on Python's integers."""

import hashlib
from dataclasses import dataclass

E = 65537
# Divides p - 1 and q - 1. In the subgroups of this order, a short exponent inverts E.
ORDER = 2**127 - 1
# How far each search for a prime had to go. Searching again would take seconds.
STEPS = {2048: (251, 1040), 3072: (464, 256), 4096: (751, 660)}


def number(label: str, bits: int) -> int:
    return int.from_bytes(hashlib.shake_256(label.encode()).digest(bits // 8), "big")


def candidate(label: str, bits: int, step: int) -> int:
    start = number(f"rsa {label} {bits}", bits) | 3 << bits - 2
    return (start // (2 * ORDER) + step) * 2 * ORDER + 1


@dataclass(frozen=True)
class Key:
    p: int
    q: int

    @property
    def n(self) -> int:
        return self.p * self.q

    def in_subgroups(self, label: str) -> int:
        """A number modulo n whose order is ORDER."""
        x = number(label, self.n.bit_length())
        mod_p, mod_q = (pow(x, (prime - 1) // ORDER, prime) for prime in (self.p, self.q))
        result = mod_q + (mod_p - mod_q) * pow(self.q, -1, self.p) % self.p * self.q
        assert result != 1 and pow(result, ORDER, self.n) == 1  # Fermat's test of both primes
        return result


def key(bits: int) -> Key:
    p_step, q_step = STEPS[bits]
    return Key(candidate("p", bits // 2, p_step), candidate("q", bits // 2, q_step))
