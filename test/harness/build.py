"""The build under test, as its CMake cache describes it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Build:
    folder: Path

    @classmethod
    def from_environment(cls) -> "Build":
        return cls(Path(os.environ.get("LIMBSLICE_BUILD_DIR", SOURCE_DIR / "build")).resolve())

    def cache(self, name: str) -> str:
        """The value of a CMake cache variable, or "" if there is none."""
        text = (self.folder / "CMakeCache.txt").read_text()
        match = re.search(rf"^{re.escape(name)}:\w+=(.*)$", text, re.MULTILINE)
        return match[1] if match else ""

    @property
    def module(self) -> Path:
        return self.folder / "limbslice.so"

    @property
    def command(self) -> Path:
        return self.folder / "limbslice"

    @property
    def openssl(self) -> Path:
        """The command that came with the libcrypto that the module links to."""
        return Path(self.cache("OPENSSL_INCLUDE_DIR")).parent / "bin" / "openssl"

    @property
    def openssl_version(self) -> tuple[int, int]:
        text = (Path(self.cache("OPENSSL_INCLUDE_DIR")) / "openssl" / "opensslv.h").read_text()
        major, minor = re.findall(r"define OPENSSL_VERSION_M(?:AJ|IN)OR +(\d+)", text)
        return int(major), int(minor)
