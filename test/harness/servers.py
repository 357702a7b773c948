"""Servers on loopback that live for the length of a `with` block."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.config import TIMEOUT_SECONDS, Config

# Debian keeps servers outside an ordinary user's PATH.
NGINX = "/usr/sbin/nginx"
HAPROXY = "/usr/sbin/haproxy"

NGINX_CONF = """\
daemon off;
worker_processes {workers};
pid {folder}/nginx.pid;
error_log {folder}/nginx.log;
{main}
events {{ worker_connections 1024; }}
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{port} ssl {listen};
    ssl_protocols TLSv1.2 TLSv1.3;
    ssl_certificate {certificate};
    ssl_certificate_key {certificate};
    {server}
    return 200 "$pid $ssl_client_verify";
  }}
}}
"""

HAPROXY_CFG = """\
global
  maxconn 600
  nbthread {threads}
  {main}
defaults
  mode http
  timeout client 60s
frontend site
  maxconn 300
  bind 127.0.0.1:{port} ssl crt {certificate} {bind}
  http-request return status 200 content-type text/plain lf-string "%pid %[ssl_c_used]"
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.01)


def is_listening(port: int) -> bool:
    """Asks the kernel, since a trial connection would reach the server's counters and limits."""
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    return any(row[1] == f"0100007F:{port:04X}" and row[3] == "0A" for row in rows)


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int
    folder: Path

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.port}"

    @property
    def url(self) -> str:
        return f"https://{self.address}/"

    def log(self) -> str:
        return "".join(path.read_text(errors="replace") for path in self.folder.glob("*.log"))


@contextmanager
def serve(
    command: Sequence[str | Path], config: Config, port: int, folder: Path
) -> Iterator[Server]:
    """Runs `command` in `folder`, and waits until it listens on `port`."""
    with (folder / "output.log").open("ab") as log:
        process = subprocess.Popen(
            command,
            env=config.environment,
            cwd=folder,
            stdin=subprocess.PIPE,  # `openssl s_server` stops at the end of its input
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    server = Server(process, port, folder.resolve())
    with process:
        try:
            wait_until(lambda: is_listening(port) or process.poll(), f"{command[0]} to listen")
            if process.poll():
                raise RuntimeError(f"{command[0]} did not start:\n{server.log()}")
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def nginx(
    config: Config,
    certificate: Path,
    folder: Path,
    *,
    workers: int = 1,
    main: str = "",
    listen: str = "",
    server: str = "",
) -> AbstractContextManager[Server]:
    """Answers with the worker's pid. `main`, `listen` and `server` are extra configuration."""
    port = free_port()
    path = folder / "nginx.conf"
    path.write_text(
        NGINX_CONF.format(
            workers=workers,
            folder=folder,
            port=port,
            certificate=certificate,
            main=main,
            listen=listen,
            server=server,
        )
    )
    return serve([NGINX, "-e", "stderr", "-c", path], config, port, folder)


def haproxy(
    config: Config,
    certificate: Path,
    folder: Path,
    *,
    threads: int = 1,
    main: str = "",
    bind: str = "",
) -> AbstractContextManager[Server]:
    """Answers with the worker's pid. `main` goes into the global section, `bind` on that line."""
    port = free_port()
    path = folder / "haproxy.cfg"
    path.write_text(
        HAPROXY_CFG.format(
            threads=threads, main=main, port=port, certificate=certificate, bind=bind
        )
    )
    return serve([HAPROXY, "-db", "-f", path], config, port, folder)
