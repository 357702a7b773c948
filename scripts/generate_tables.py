#!/usr/bin/env python3
"""Write kernels/FAMILY/generated/NAME.cc from each scripts/models/FAMILY/NAME.py.

Such a module has HEADER, the file to include, and source(), which returns the definitions.
"""

import argparse
import importlib
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def generated_files() -> dict[Path, str]:
    texts = {}
    for path in sorted(ROOT.glob("scripts/models/*/[!_]*.py")):
        family = path.parent.name
        model = importlib.import_module(f"models.{family}.{path.stem}")
        texts[ROOT / "kernels" / family / "generated" / f"{path.stem}.cc"] = (
            f"// Written by scripts/generate_tables.py from {path.relative_to(ROOT)}.\n"
            f'// clang-format off\n#include "{model.HEADER}"\n\n'
            f"namespace limbslice {{\n\n{model.source()}\n}}  // namespace limbslice\n"
        )
    return texts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only compare; fail on a difference")
    check: bool = parser.parse_args().check
    wanted = generated_files()
    if not check:
        for path, text in wanted.items():
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
    found = {path: path.read_text() for path in ROOT.glob("kernels/*/generated/*.cc")}
    stale = sorted(path for path in wanted | found if wanted.get(path) != found.get(path))
    for path in stale:
        print(f"{path} is not what this script writes", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
