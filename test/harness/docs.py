"""The examples in the manual, so that tests run them as they are written."""

import re

from harness.build import SOURCE_DIR


def snippets(page: str, language: str) -> list[str]:
    """The fenced blocks of one language in a page such as "docs/nginx.md"."""
    text = (SOURCE_DIR / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
