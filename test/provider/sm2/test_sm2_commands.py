"""SM2 through the openssl command, and the examples of docs/sm2.md."""

import os
import re

import pytest

from harness.build import SOURCE_DIR
from harness.docs import snippets

PAGE = "docs/sm2.md"
CA = "basicConstraints=CA:true"
ID = "distid:1234567812345678"


def test_speed_reaches_the_provider(ours):
    result = ours.openssl("speed", "-seconds", "1", "-elapsed", "sm2")
    assert "failure" not in result.stderr
    counters = ours.counters()
    for operation in ("sign", "verify"):
        done = re.search(rf": (\d+) .*{operation}", result.stderr)
        assert counters[f"sm2-{operation}.requests"] >= int(done[1]) > 0


@pytest.mark.parametrize("with_id", [False, True], ids=["default ID", "given ID"])
@pytest.mark.parametrize("we_issue", [False, True], ids=["stock issues", "we issue"])
def test_requests_and_certificates_pass_both_ways(ours, stock, tmp_path, we_issue, with_id):
    issuer, subject = (ours, stock) if we_issue else (stock, ours)
    sign = f"-sigopt {ID}" if with_id else ""
    verify = f"-vfyopt {ID}" if with_id else ""
    options = f"{sign} {verify}"
    for config, command in [
        (issuer, "genpkey -algorithm SM2 -out ca.key"),
        (issuer, f"req -x509 -key ca.key -subj /CN=ca -addext {CA} -out ca.pem {sign}"),
        (subject, f"req -newkey sm2 -nodes -keyout leaf.key -subj /CN=leaf -out leaf.csr {sign}"),
        (issuer, f"req -verify -in leaf.csr -CA ca.pem -CAkey ca.key -out leaf.pem {options}"),
        (subject, f"verify -CAfile ca.pem {verify} leaf.pem"),
        (issuer, "pkey -in leaf.key -check -noout"),
        (subject, "pkcs12 -export -inkey leaf.key -in leaf.pem -passout pass:word -out leaf.p12"),
    ]:
        config.openssl(*command.split(), cwd=tmp_path)
    counters = ours.counters()
    assert counters["sm2-keygen.requests"] == 1
    assert counters["sm2-sign.requests"] == (2 if we_issue else 1)
    assert counters["sm2-verify.requests"] >= 1
    wrong_id = "verify -CAfile ca.pem -vfyopt distid:other leaf.pem"
    assert ours.openssl(*wrong_id.split(), cwd=tmp_path, check=False).returncode != 0


@pytest.mark.parametrize(
    "form", ["-conv_form compressed", "-conv_form hybrid", "-param_enc explicit", "-no_public"]
)
def test_key_files_of_every_form_sign_and_decrypt(ours, stock, tmp_path, form):
    (tmp_path / "message").write_text("hello")
    for config, command in [
        (ours, "ecparam -name SM2 -genkey -noout -out first.pem"),
        (ours, f"ec -in first.pem {form} -out key.pem"),
        (stock, "pkey -in key.pem -pubout -out public.pem"),
        (ours, "dgst -sm3 -sign key.pem -out signature message"),
        (stock, "dgst -sm3 -verify public.pem -signature signature message"),
        (ours, "dgst -sm3 -verify public.pem -signature signature message"),
        (stock, "pkeyutl -encrypt -pubin -inkey public.pem -in message -out sealed"),
        (ours, "pkeyutl -decrypt -inkey key.pem -in sealed -out opened"),
    ]:
        config.openssl(*command.split(), cwd=tmp_path)
    assert (tmp_path / "opened").read_text() == "hello"
    counters = ours.counters()
    assert counters["sm2-sign.requests"] == counters["sm2-verify.requests"] == 1


def test_pkeyutl_derives_the_standards_example(ours, stock, tmp_path):
    """The values are those of GM/T 0003.5."""
    static_a = "81eb26e941bb5af16df116495f90695272ae2cd63d6c4ae1678418be48230029"
    static_b = "036ae848c57c53c7b1b5fa99eb2286af078ba64c64591b8b566f7357d576f16dfb"
    tag_b = "d3a0fe15dee185ceae907a6b595cc32a266ed7b3367e9983a896dc32fa20f8eb"
    for name, scalar in [
        ("a", "d4de15474db74d06491c440d305e012400990f3e390c7e87153c12db2ea60bb3"),
        ("b", "7e07124814b309489125eaed101113164ebf0f3458c5bd88335c1f9d596243d6"),
    ]:
        (tmp_path / name).write_bytes(
            bytes.fromhex(f"30310201010420{scalar}a00a06082a811ccf5501822d")
        )
    stock.openssl("pkey", "-inform", "DER", "-in", "b", "-pubout", "-out", "b.pub", cwd=tmp_path)

    def derive(*options):
        options = ["sm2-initiator:1", f"hexself-static-priv:{static_a}", *options]
        command = ["pkeyutl", "-derive", "-inkey", "a", "-peerkey", "b.pub", "-hexdump"]
        command += [word for option in options for word in ("-pkeyopt", option)]
        return ours.openssl(*command, cwd=tmp_path, check=False)

    peer = f"hexpeer-static-pub:{static_b}"
    key = "6c 89 34 73 54 de 24 84-c6 0b 4a b1 fd e4 c6 e5"
    assert key in derive(peer, "outlen:16", f"hexpeer-tag:{tag_b}", "digest:sm3").stdout
    for options, reason in [
        ((peer, "outlen:16", f"hexpeer-tag:{tag_b[::-1]}"), "confirmation tag does not match"),
        ((peer,), "key length is not set"),
        (("outlen:16",), "missing static key"),
    ]:
        result = derive(*options)
        assert (result.returncode, result.stdout) == (1, "")
        assert reason in result.stderr
    assert ours.counters()["sm2-derive.requests"] == 2


def test_the_manuals_shell_examples(build, ours, tmp_path):
    path = f"PATH={build.openssl.parent}:{os.environ['PATH']}"
    script = "".join(snippets(PAGE, "sh"))
    ours.run("env", path, "sh", "-eu", "-c", script, cwd=tmp_path)
    assert len((tmp_path / "a.secret").read_bytes()) == 32
    counters = ours.counters()
    assert counters["sm2-derive.requests"] == 2
    assert len((tmp_path / "signature.hex").read_text()) == 128
    # The message, the two certificates and the request.
    assert counters["sm2-sign.requests"] == 4
    assert counters["sm2-verify.requests"] >= 3
    assert counters["sm2-encrypt.requests"] == counters["sm2-decrypt.requests"] == 1


def test_the_manuals_c_example(build, ours, tmp_path):
    (source,) = snippets(PAGE, "c")
    program = tmp_path / "exchange"
    libcrypto = build.cache("OPENSSL_CRYPTO_LIBRARY")
    ours.run(
        *(build.cache("CMAKE_C_COMPILER"), "-Wall", "-Wextra", "-Werror", "-o", program),
        *("-I", SOURCE_DIR / "include", "-I", build.cache("OPENSSL_INCLUDE_DIR")),
        *("-x", "c", "-", "-x", "none", libcrypto, f"-Wl,-rpath,{os.path.dirname(libcrypto)}"),
        stdin=source,
    )
    assert ours.run(program).stdout == "agreed\n"
    assert ours.counters()["sm2-derive.requests"] == 2
