"""`openssl s_client` and `s_server`, and what a handshake's trace shows."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from harness import servers
from harness.config import Config

# The groups' numbers in TLS.
P256, P384, P521, X25519, X448 = 23, 24, 25, 29, 30
X25519MLKEM768 = 0x11EC


@dataclass(frozen=True)
class Handshake:
    trace: str

    @property
    def hello(self) -> str:
        """The first ClientHello, without its random values."""
        text = self.trace.partition("ClientHello, ")[2].partition("\n\n")[0]
        assert text, self.trace
        return re.sub(r"(gmt_unix_time=|\(len=\d+\): )\w+", r"\1", text)

    @property
    def offered(self) -> list[int]:
        extension = self.hello.partition("supported_groups")[2].partition("extension_type")[0]
        return [int(number) for number in re.findall(r" \((\d+)\)$", extension, re.MULTILINE)]

    @property
    def shares(self) -> list[int]:
        return named_groups(self.hello)

    @property
    def was_retried(self) -> bool:
        return self.trace.count("ClientHello, ") == 2

    @property
    def group(self) -> int | None:
        """None unless the server went on to answer a request."""
        if not re.search(r"HTTP/1\.[01] 200", self.trace):
            return None
        return named_groups(self.trace)[-1]


def named_groups(trace: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?:NamedGroup|named_curve): .*\((\d+)\)", trace)]


@dataclass(frozen=True)
class Peer:
    config: Config
    openssl: Path

    @classmethod
    def of(cls, config: Config) -> "Peer":
        """On the OpenSSL that the module was built for."""
        return cls(config, config.build.openssl)

    def serve(
        self, certificate: Path, folder: Path, options: str = ""
    ) -> AbstractContextManager[servers.Server]:
        port = servers.free_port()
        listen = ["s_server", "-accept", f"127.0.0.1:{port}", "-www", *options.split()]
        return servers.serve(
            [self.openssl, *listen, "-cert", certificate], self.config, port, folder
        )

    def connect(self, server: servers.Server, options: str = "") -> Handshake:
        command = ["s_client", "-connect", server.address, "-trace", "-ign_eof", *options.split()]
        result = self.config.run(
            self.openssl, *command, stdin="GET / HTTP/1.0\r\n\r\n", check=False
        )
        return Handshake(result.stdout)
