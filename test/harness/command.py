"""The limbslice command, for the tests of it."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.config import Config


@dataclass(frozen=True)
class Command:
    config: Config

    def __call__(
        self, *arguments: str | Path, status: int | None = 0
    ) -> subprocess.CompletedProcess[str]:
        """Runs the command, and asserts its exit status unless that is None."""
        result = self.config.run(self.config.build.command, *arguments, check=False)
        assert status in (None, result.returncode), result
        return result

    def json(self, name: str, *arguments: str | Path, status: int | None = 0) -> Any:
        return json.loads(self(name, "--json", *arguments, status=status).stdout)
