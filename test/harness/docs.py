"""The examples in the manual, so that tests run them as they are written."""

import re
from pathlib import Path

from harness.build import SOURCE_DIR
from harness.config import Config

# A test plays systemd's part itself.
STAND_INS = """
set -euo pipefail
sudo() { "$@"; }
systemctl() { :; }
"""


def snippets(page: str, language: str) -> list[str]:
    """The fenced blocks of one language in a page such as "docs/nginx.md"."""
    text = (SOURCE_DIR / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def run_as_written(config: Config, script: str, root: Path, commands: Path) -> str:
    """Runs a block with /etc and /run under `root`, and the folder `commands` first in PATH."""
    script = re.sub(r"/(etc|run)/", rf"{root}/\1/", script)
    return config.run("bash", "-c", f'PATH="{commands}:$PATH:/usr/sbin"{STAND_INS}{script}').stdout
