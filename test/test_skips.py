"""CI's check on skips, on a real ctest run of each kind of skip."""

import sys

import pytest

from harness.build import SOURCE_DIR
from harness.ctest import PYTEST_OPTIONS

REASONS = {"this CPU lacks avx512": 0, "a planted reason": 1}


@pytest.mark.parametrize("reason", REASONS)
@pytest.mark.parametrize("kind", ["pytest", "plain"])
def test_only_a_listed_reason_passes(stock, tmp_path, kind, reason):
    (tmp_path / "test_one.py").write_text(f"import pytest\ndef test_it(): pytest.skip({reason!r})")
    command = {
        "pytest": f"{sys.executable} -m pytest {' '.join(PYTEST_OPTIONS)} test_one.py",
        "plain": f'echo "SKIPPED: {reason}"',
    }[kind]
    assert judge(stock, tmp_path, command).returncode == REASONS[reason]


def test_a_google_test_skip_is_seen(stock, build, tmp_path):
    program = build.folder / "test/kernels/kernel_test"
    case = "*TheStackThatIsWipedCoversTheKernel/avx512_ifma_model"
    result = judge(stock, tmp_path, f"{program} --gtest_filter={case}", stage="no-stage")
    assert "one skipped: test_objects.py bounds the real kernel's stack" in result.stderr


def judge(stock, folder, command, stage="test"):
    (folder / "CTestTestfile.cmake").write_text(f"add_test(one {command})")
    stock.run("ctest", cwd=folder)
    return stock.run(sys.executable, SOURCE_DIR / ".ci/check_skips.py", folder, stage, check=False)
