"""Pieces of C++."""

import hashlib
from collections.abc import Callable, Iterable

# The fields of a request in order: bytes, and then the name of a status.
Request = list[bytes | str]
OK = "LIMBSLICE_OK"
ANSWER_COUNT = 3  # kKnownAnswerCount


def word(value: int, index: int) -> str:
    return f"0x{value >> 64 * index & 2**64 - 1:016x}"


def constant(name: str, value: int, bits: int = 256) -> str:
    words = ", ".join(word(value, i) for i in range(bits // 64))
    return f"const U{bits} {name} = {{{{\n {words}}}}};\n"


def table(declaration: str, content: Iterable[list[tuple[int, ...]]], bits: int = 256) -> str:
    def row(values: tuple[int, ...], index: int) -> str:
        words = [word(value, index) for value in values]
        lines = (", ".join(words[i : i + 4]) for i in range(0, len(words), 4))
        return "{" + ",\n    ".join(lines) + "}"

    def window(entries: list[tuple[int, ...]]) -> str:
        columns = zip(*entries, strict=True)
        rows = (",\n   ".join(row(values, i) for i in range(bits // 64)) for values in columns)
        return " {{" + "},\n  {".join(rows) + "}},\n"

    return f"const {declaration} = {{\n{''.join(map(window, content))}}};\n"


def sample(label: str, limit: int) -> int:
    return int.from_bytes(hashlib.sha512(label.encode()).digest(), "big") % limit


def verdict(valid: bool) -> str:
    return OK if valid else "LIMBSLICE_BAD_SIGNATURE"


def byte_array(value: bytes) -> str:
    lines = (value[i : i + 16] for i in range(0, len(value), 16))
    return "{" + ",\n   ".join(",".join(f"0x{b:02x}" for b in line) for line in lines) + "}"


def known_answers(
    operation: str, answer: Callable[[int], Request], count: int = ANSWER_COUNT
) -> str:
    def field(value: bytes | str) -> str:
        return value if isinstance(value, str) else byte_array(value)

    requests = (" {" + ",\n  ".join(map(field, answer(i))) + "},\n" for i in range(count))
    return f"const {operation}::Request {operation}::kAnswers[] = {{\n{''.join(requests)}}};\n"
