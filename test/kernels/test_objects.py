"""Checks on the compiled kernels that no run can make, and runs on CPUs that this one is not."""

import os
import platform
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["LIMBSLICE_BUILD_DIR"])
LIBRARY = BUILD / "kernels" / "liblimbslice_kernels.a"
UNITS = sorted(f"{path.parts[-3]}/{path.stem}" for path in ROOT.glob("kernels/*/units/*.cc"))
x86_only = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs x86-64")


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def object_of(unit):
    family, name = unit.split("/")
    target = "limbslice_kernels" if name == "portable" else "limbslice_x86"
    return BUILD / f"kernels/CMakeFiles/{target}.dir/{family}/units/{name}.cc.o"


@cache
def symbols(path=LIBRARY):
    """(kind, name) for every symbol in an object or a library."""
    return re.findall(r"(?m)^[0-9a-f ]{16} (\w) (.+)", output("nm", "-C", path))


@cache
def functions():
    """The instructions of each function in a program that holds the whole library."""
    text = output("objdump", "-d", "--no-show-raw-insn", BUILD / "test/kernels/kernel_answers")
    return {
        (int(address, 16), name): re.findall(r":\t(.*)", body)
        for address, name, body in re.findall(r"(?m)^(\w+) <(.+)>:\n((?:.+\n)*)", text)
    }


def test_the_generated_files_are_what_the_script_writes():
    output(sys.executable, ROOT / "scripts" / "generate_tables.py", "--check")


@x86_only
@pytest.mark.parametrize("unit", UNITS)
def test_a_unit_exports_only_its_list_and_runs_nothing_at_load(unit):
    family, name = unit.split("/")
    own = symbols(object_of(unit))
    # Every unit that names an instruction set has a copy of that constant, which holds no code.
    shared = [symbol for kind, symbol in own if kind in "TWDRB"]
    assert shared == [f"limbslice::{family}_{name}_unit"]
    assert not [symbol for _, symbol in own if "_GLOBAL__sub_I" in symbol]


# What each constant of runtime/cpu.h stands for, in the names of GNU as and of cpuid.h.
EXTENSIONS = {
    "kCpuMulx": "bmi2 adx",
    "kCpuAvx": "avx popcnt",
    "kCpuAvx2": "avx popcnt avx2",
    "kCpuFma": "fma",
    "kCpuAvx512": "avx512f avx512vl avx512bw avx512dq",
    "kCpuIfma": "avx512ifma",
}


def detected_extensions(instruction_set):
    """Those that the runtime has found before it lets a kernel of this set run."""
    sets = (ROOT / "kernels/runtime/instruction_sets.h").read_text()
    needs = re.findall(r"kCpu\w+", re.search(rf'"{instruction_set}",[^}}]*', sets)[0])
    tested = re.findall(r"bit_(\w+)", (ROOT / "kernels/runtime/cpu.cc").read_text().lower())
    return {name for need in needs for name in EXTENSIONS[need].split() if name in tested}


def beyond(extensions, path):
    """What the assembler says of an object's instructions, when it may use only these."""
    code = re.findall(
        r"(?m)^ +\w+:\t([^#\n]*)", output("objdump", "-d", "--no-show-raw-insn", path)
    )
    assert len(code) > 1000
    # Older CPUs take endbr64 for a no-op. Jumps and padding do not read back as they are printed.
    source = {line for line in code if not re.search(r"<|nop|endbr64", line)}
    command = ["as", "-o", os.devnull, "-march=" + "+".join(["generic64", *sorted(extensions)])]
    result = subprocess.run(
        command, input="\n".join([*source, ""]), capture_output=True, text=True, check=False
    )
    return result.stderr if result.returncode else ""


@x86_only
@pytest.mark.parametrize("unit", UNITS)
def test_a_unit_uses_only_instructions_that_the_runtime_has_detected(unit):
    extensions = detected_extensions(unit.split("/")[1].replace("_", "-"))
    assert beyond(extensions, object_of(unit)) == ""


@x86_only
def test_an_undetected_instruction_would_be_found():
    extensions = detected_extensions("avx512-ifma") - {"avx512ifma"}
    assert "vpmadd52luq" in beyond(extensions, object_of("p256/avx512_ifma"))


def test_the_kernels_call_nothing_but_memory_functions():
    defined = {name for kind, name in symbols() if kind != "U"}
    needed = {name for kind, name in symbols() if kind == "U"} - defined
    allowed = r"(__)?mem(cpy|move|set|cmp)(_chk)?|bcmp"
    allowed += r"|__stack_chk_\w+|__popcount\w+|_GLOBAL_OFFSET_TABLE_"
    assert not [name for name in needed if not re.fullmatch(allowed, name)]


@x86_only
def test_no_arithmetic_uses_an_instruction_whose_time_depends_on_its_operands():
    members = output("objdump", "-d", "--no-show-raw-insn", LIBRARY).split(":     file format")
    names = [member.rsplit("\n", 1)[-1] for member in members]
    slow = {
        name
        for name, code in zip(names, members[1:], strict=False)
        if re.search(r"\t(i?div|v?(div|sqrt)[sp][sd]|pdep|pext|bs[fr]|v?p?gather)\w*\s", code)
    }
    # The runtime divides counts and costs, and sees no secret.
    assert slow == {"runtime.cc.o"}


@x86_only
def test_no_kernel_can_go_deeper_than_the_stack_that_is_wiped():
    """Covers avx512-ifma too, which this CPU may be unable to run."""
    code = {address: instructions for (address, _), instructions in functions().items()}

    @cache
    def depth(address):
        frame, deepest = 8, 128  # the return address, and the red zone
        for instruction in code[address]:
            if grown := re.match(r"(sub|add|and) +\$0x(\w+),%rsp", instruction):
                amount = int(grown[2], 16)
                negative = amount >= 2**63
                frame += (
                    (2**64 - amount) * negative if grown[1] != "sub" else amount * (not negative)
                )
            frame += 8 * instruction.startswith("push")
            assert not re.match(r"call +\*", instruction)
            target = re.match(r"(?:call|j\w+) +(\w+) <[^+@]+>", instruction)
            if target and int(target[1], 16) != address:
                deepest = max(deepest, depth(int(target[1], 16)))
        return frame + deepest

    header = (ROOT / "kernels/runtime/wipe.h").read_text()
    limit = 1024 * int(re.search(r"kKernelStackUse = (\d+) \* 1024", header)[1])
    depths = {name: depth(address) for address, name in functions() if "run_body" in name}
    assert any("Avx512" in name for name in depths)
    assert min(depths.values()) > 1024
    assert max(depths.values()) <= limit, max(depths, key=depths.get)


UP_TO_AVX2 = "portable mulx avx avx2 avx2-fma avx2-single"


@x86_only
@pytest.mark.emulator
@pytest.mark.parametrize(
    ("cpu", "supported", "alone", "batched"),
    [
        ("Nehalem", "portable", "portable", "portable"),
        ("SandyBridge", "portable avx", "portable", "portable"),
        ("Haswell", "portable avx avx2 avx2-fma avx2-single", "avx2-single", "avx2-fma"),
        ("Haswell,-fma", "portable avx avx2", "portable", "avx2"),
        ("Broadwell,-xsave", "portable mulx", "mulx", "mulx"),
        ("Skylake-Client", UP_TO_AVX2, "avx2-single", "avx2-fma"),
        ("Skylake-Server", UP_TO_AVX2, "mulx", "avx2-fma"),
        ("EPYC", UP_TO_AVX2, "mulx", "avx2-fma"),  # Zen 1
        ("Dhyana", UP_TO_AVX2, "mulx", "avx2-fma"),
        ("EPYC-Rome", UP_TO_AVX2, "avx2-single", "avx2-fma"),
    ],
)
def test_older_cpus_get_right_answers_and_suitable_kernels(cpu, supported, alone, batched):
    lines = output("qemu-x86_64", "-cpu", cpu, BUILD / "test/kernels/kernel_answers").splitlines()
    assert lines == [f"{supported} passed", f"x25519-derive: {alone} alone, {batched} batched"]
