"""Programs that were compiled against the released headers, and linked to the batch library."""

import re

import pytest

from harness.build import SOURCE_DIR
from released.names import OPERATIONS

# The size of each struct on a 64-bit system, and the offset of each field. A field is as large as
# the gap to the next, and a status has four bytes.
REQUESTS = {
    "x25519_keygen": (68, "private_key 0, public_key 32, status 64"),
    "x25519_derive": (100, "private_key 0, peer_public_key 32, shared_secret 64, status 96"),
    "ed25519_keygen": (176, "private_key 0, public_key 32, signing_key 64, status 168"),
    "ed25519_sign": (96, "signing_key 0, message 8, message_size 16, signature 24, status 88"),
    "ed25519_verify": (120, "public_key 0, message 32, message_size 40, signature 48, status 112"),
    "sm2_keygen": (100, "private_key 0, public_key 32, status 96"),
    "sm2_ecdh": (164, "private_key 0, peer_public_key 32, shared_point 96, status 160"),
    "sm2_derive": (
        324,
        "static_private_key 0, ephemeral_private_key 32, ephemeral_public_key 64, "
        "peer_static_public_key 128, peer_ephemeral_public_key 192, shared_point 256, status 320",
    ),
    "sm2_sign": (164, "private_key 0, digest 32, nonce 64, signature 96, status 160"),
    "sm2_verify": (164, "public_key 0, digest 64, signature 96, status 160"),
    "p256_keygen": (100, "private_key 0, public_key 32, status 96"),
    "p256_ecdh": (164, "private_key 0, peer_public_key 32, shared_point 96, status 160"),
    "p256_sign": (164, "private_key 0, nonce 32, digest 64, signature 96, status 160"),
    "p256_verify": (164, "public_key 0, digest 64, signature 96, status 160"),
    "p384_keygen": (148, "private_key 0, public_key 48, status 144"),
    "p384_ecdh": (244, "private_key 0, peer_public_key 48, shared_point 144, status 240"),
    "p384_sign": (244, "private_key 0, nonce 48, digest 96, signature 144, status 240"),
    "p384_verify": (244, "public_key 0, digest 96, signature 144, status 240"),
    "mlkem768_keygen": (
        10672,
        "seed 0, public_key 64, private_key 1248, decaps_key 3648, status 10664",
    ),
    "mlkem768_import": (9424, "private_key 0, decaps_key 2400, status 9416"),
    "mlkem768_encaps": (
        2340,
        "public_key 0, randomness 1184, ciphertext 1216, shared_secret 2304, status 2336",
    ),
    "mlkem768_decaps": (1136, "decaps_key 0, ciphertext 8, shared_secret 1096, status 1128"),
}

BATCH_FUNCTIONS = [f"limbslice_{name}" for name in REQUESTS]

NUMBERS = {
    "LIMBSLICE_OK": 0,
    "LIMBSLICE_LOW_ORDER_POINT": 1,
    "LIMBSLICE_BAD_POINT": 2,
    "LIMBSLICE_BAD_SCALAR": 3,
    "LIMBSLICE_INFINITY": 4,
    "LIMBSLICE_BAD_SIGNATURE": 5,
    "LIMBSLICE_BAD_NONCE": 6,
    "LIMBSLICE_BAD_ARGUMENT": 7,
    "LIMBSLICE_INTERNAL_ERROR": 8,
    "LIMBSLICE_BAD_KEY": 9,
    "sizeof(limbslice_status)": 4,
    "sizeof(limbslice_ed25519_signing_key)": 104,
    "_Alignof(limbslice_ed25519_signing_key)": 8,
    "LIMBSLICE_SM2_MAX_ID_LENGTH": 8191,
    "LIMBSLICE_SM2_MAX_KEY_LENGTH": 1048576,
}

# These also have Tongsuo's prefix.
SHARED_PARAMETERS = {
    "INITIATOR": "sm2-initiator",
    "SELF_ID": "self-id",
    "PEER_ID": "peer-id",
    "SELF_ENC_KEY": "self-enc-key",
    "PEER_ENC_KEY": "peer-enc-key",
    "DIGEST": "digest",
    "DIGEST_PROPS": "digest-props",
    "OUTLEN": "outlen",
}

TEXTS = {
    "LIMBSLICE_SM2_EXCHANGE": "SM2DH",
    "LIMBSLICE_SM2_DEFAULT_ID": "1234567812345678",
    "LIMBSLICE_SM2_PARAM_SELF_STATIC_PRIV": "self-static-priv",
    "LIMBSLICE_SM2_PARAM_PEER_STATIC_PUB": "peer-static-pub",
    "LIMBSLICE_SM2_PARAM_SELF_TAG": "self-tag",
    "LIMBSLICE_SM2_PARAM_PEER_TAG": "peer-tag",
    **{f"LIMBSLICE_SM2_PARAM_{name}": text for name, text in SHARED_PARAMETERS.items()},
    **{f"OSSL_EXCHANGE_PARAM_{name}": text for name, text in SHARED_PARAMETERS.items()},
}


@pytest.fixture
def library(build):
    return build.folder / "liblimbslice-batch.so.0"


@pytest.fixture
def assert_in_c(build, stock, library, tmp_path):
    """Checks that each C expression has the value given, in a program that uses the library."""

    def check(expected):
        lines = [f"#include <{name}.h>" for name in ["limbslice/batch", "limbslice/sm2", "stdio"]]
        lines.append("int main(void) {")
        for expression, value in expected.items():
            style, cast = ("%s", "") if isinstance(value, str) else ("%ld", "(long)")
            lines.append(f'printf("{style}\\n", {cast}({expression}));')
        stock.run(
            *(build.cache("CMAKE_C_COMPILER"), "-std=c11", "-Wall", "-Werror"),
            *(f"-I{SOURCE_DIR / 'include'}", "-o", tmp_path / "program"),
            *("-x", "c", "-", "-x", "none", library, f"-Wl,-rpath,{build.folder}"),
            stdin="\n".join([*lines, "}\n"]),
        )
        printed = stock.run(tmp_path / "program").stdout.splitlines()
        found = dict(zip(expected, printed, strict=True))
        assert found == {expression: str(value) for expression, value in expected.items()}

    return check


def test_soname_and_versioned_symbols(stock, library):
    assert "soname: [liblimbslice-batch.so.0]" in stock.run("readelf", "-d", library).stdout
    symbols = stock.run("nm", "-D", "--defined-only", library).stdout
    exported = set(re.findall(r" T (\w+)@@?LIMBSLICE_BATCH_0$", symbols, re.MULTILINE))
    assert exported >= {*BATCH_FUNCTIONS, "limbslice_kernel_name", "limbslice_status_text"}


def test_function_types(assert_in_c):
    types = {name: f"size_t (*)({name}_request*, size_t)" for name in BATCH_FUNCTIONS}
    types["limbslice_kernel_name"] = "const char* (*)(const char*, size_t)"
    types["limbslice_status_text"] = "const char* (*)(limbslice_status)"
    assert_in_c({f"_Generic(&{name}, {kind}: 1, default: 0)": 1 for name, kind in types.items()})


@pytest.mark.parametrize("name", REQUESTS)
def test_request_layout(assert_in_c, name):
    request, (size, fields) = f"limbslice_{name}_request", REQUESTS[name]
    offsets = {field: int(offset) for field, offset in map(str.split, fields.split(","))}
    ends = [*list(offsets.values())[1:], offsets["status"] + 4]
    expected = {f"sizeof({request})": size}
    for (field, offset), end in zip(offsets.items(), ends, strict=True):
        expected[f"offsetof({request}, {field})"] = offset
        expected[f"sizeof((({request}*)0)->{field})"] = end - offset
    assert_in_c(expected)


def test_constants(assert_in_c):
    assert_in_c(NUMBERS | TEXTS)


def test_kernel_name_knows_every_operation(assert_in_c):
    assert_in_c({f'limbslice_kernel_name("{name}", 1) != NULL': 1 for name in OPERATIONS})
