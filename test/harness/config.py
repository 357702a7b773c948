"""An openssl.cnf for one test, and the programs that run under it."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness.build import Build

TIMEOUT_SECONDS = 120

PROVIDER_CNF = """\
openssl_conf = init
[init]
providers = providers
alg_section = algorithms
[providers]
default = default_provider
limbslice = limbslice_provider
[default_provider]
activate = 1
[algorithms]
default_properties = ?provider=limbslice
[limbslice_provider]
activate = 1
"""

KEY_OPTIONS = {
    "p256": ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"],
    "p384": ["ec", "-pkeyopt", "ec_paramgen_curve:P-384"],
    "ed25519": ["ed25519"],
    "rsa": ["rsa:2048"],
    "rsa4096": ["rsa:4096"],
}


@dataclass(frozen=True)
class Config:
    build: Build
    path: Path
    stats_file: Path | None = None

    @classmethod
    def stock(cls, build: Build) -> "Config":
        """OpenSSL's own defaults: the system's configuration may prefer other TLS groups."""
        return cls(build, Path(os.devnull))

    @classmethod
    def stock_x25519(cls, build: Build) -> "Config":
        """Stock OpenSSL, for a client that is to negotiate plain X25519 on every version."""
        return cls(build, Path(__file__).with_name("x25519.cnf"))

    @classmethod
    def provider(cls, build: Build, path: Path, **settings: str | Path) -> "Config":
        """Writes a configuration that prefers the provider, with a stats file beside it."""
        settings = {"module": build.module, "stats_file": path.with_suffix(".stats"), **settings}
        path.write_text(PROVIDER_CNF + "".join(f"{k} = {v}\n" for k, v in settings.items()))
        return cls(build, path, Path(settings["stats_file"]))

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "OPENSSL_CONF": str(self.path)}

    def run(
        self, *command: str | Path, stdin: str = "", check: bool = True, cwd: Path | None = None
    ) -> subprocess.CompletedProcess[str]:
        """Runs a program to its end. Bytes that are not UTF-8 come back as surrogates."""
        result = subprocess.run(
            command,
            env=self.environment,
            cwd=cwd,
            input=stdin,
            capture_output=True,
            errors="surrogateescape",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
        if check and result.returncode != 0:
            raise RuntimeError(
                f"{' '.join(map(str, command))} exited with {result.returncode}:\n"
                f"{result.stdout}{result.stderr}"
            )
        return result

    def openssl(
        self, *arguments: str | Path, stdin: str = "", check: bool = True, cwd: Path | None = None
    ) -> subprocess.CompletedProcess[str]:
        return self.run(self.build.openssl, *arguments, stdin=stdin, check=check, cwd=cwd)

    def counters(self) -> dict[str, int]:
        """The sums over every process that has run under this configuration."""
        if self.stats_file is None:
            raise ValueError("this configuration has no stats file")
        stats = Config.stock(self.build).run(self.build.command, "stats", "--json", self.stats_file)
        return dict(json.loads(stats.stdout))

    def requests(self) -> dict[str, int]:
        """The count of requests for each operation that has had any. The KDF is left out."""
        counters = self.counters()
        counters.pop("tls13-kdf.requests", None)
        counts = ((*name.partition("."), count) for name, count in counters.items())
        return {operation: n for operation, _, kind, n in counts if kind == "requests" and n}

    def certificate(self, kind: str, path: Path) -> Path:
        """Writes a new key and its self-signed certificate for 127.0.0.1 into one PEM file."""
        names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1"]
        key = ["-nodes", "-keyout", "-", "-newkey", *KEY_OPTIONS[kind]]
        path.write_text(self.openssl("req", "-x509", *names, *key).stdout)
        return path
