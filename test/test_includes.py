"""Includes run one way: a folder may include itself, and the layers below its own."""

import re

import pytest

from harness.build import SOURCE_DIR

# From the top down. The folders of one layer do not include each other.
# Likewise tool/ may include provider/, and both may include kernels/.
LAYERS = {
    "kernels": [
        "schedule",
        "curve25519 mlkem p256 p384 rsa sm2",
        "bignum keccak weierstrass",
        "field recoding",
        "runtime",
        "operations.h isa",
        "scalar",
        "kernel.h",
        "compiler.h operation.h",
    ],
    "provider": [
        "module batch",
        "mlkem",
        "curve25519 kdf nist rsa sm2",
        "ec",
        "forward",
        "requests",
        "stats",
        "glue",
        "base",
    ],
    "tool": ["main.cc", "commands", "handshake", "config", "stats", "workloads", "support"],
}
# The list of operations names each family's.
EXCEPTIONS = {"kernels/operations.h": r"kernels/(curve25519|mlkem|p256|p384|rsa|sm2)/"}


def place(path):
    """The folder or file that the table names, and a rank that grows with its layer."""
    top, part = path.split("/")[:2]
    layers = [layer.split() for layer in reversed(LAYERS.get(top, []))]
    rank = next((rank for rank, parts in enumerate(layers) if part in parts), None)
    assert rank is not None, f"{path} is in no layer"
    return part, (list(LAYERS).index(top), rank)


def wrong_includes(path, text):
    own_part, own_rank = place(path)
    for included in re.findall(
        r'(?m)^\s*#\s*include\s*["<]((?:kernels|provider|tool|test)/.+?)[">]', text
    ):
        part, rank = place(included)
        allowed = rank < own_rank or (part, rank) == (own_part, own_rank)
        if not allowed and not re.match(EXCEPTIONS.get(path, "$"), included):
            yield f"{path} includes {included}"


@pytest.mark.parametrize("top", LAYERS)
def test_includes_run_downwards(top):
    files = [path for path in (SOURCE_DIR / top).rglob("*") if path.suffix in {".h", ".cc"}]
    assert len(files) > 20
    texts = {str(path.relative_to(SOURCE_DIR)): path.read_text() for path in files}
    assert [line for path, text in texts.items() for line in wrong_includes(path, text)] == []
    # A relative path would escape the table.
    assert not [path for path, text in texts.items() if re.search(r'#include "(\.|\w+\.h")', text)]


@pytest.mark.parametrize(
    ("path", "included"),
    [
        ("kernels/scalar/uint.h", "kernels/isa/lanes.h"),
        ("kernels/p256/keys.cc", "kernels/sm2/keys.h"),
        ("kernels/sm2/keys.cc", "provider/base/memory.h"),
        ("provider/requests/queue.h", "provider/module/settings.h"),
        ("tool/support/text.cc", "tool/config/config.h"),
    ],
)
def test_a_planted_include_is_found(path, included):
    assert list(wrong_includes(path, f'#include "{included}"')) == [f"{path} includes {included}"]
