"""Servers on loopback that live for the length of a `with` block."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from harness.config import TIMEOUT_SECONDS, Config

# Debian keeps servers outside an ordinary user's PATH.
NGINX = "/usr/sbin/nginx"
HAPROXY = "/usr/sbin/haproxy"

# States in /proc/net/tcp.
ESTABLISHED, LISTENING = "01", "0A"

NGINX_CONF = """\
daemon {daemon};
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
    {answer}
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


reserved_ports: list[socket.socket] = []


def free_port() -> int:
    """The port stays bound, so that the system offers it to no other test. A server can still
    listen on it, since servers set SO_REUSEADDR too."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    reserved_ports.append(holder)
    return int(holder.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.01)


def sockets_at(port: int, state: str) -> list[list[str]]:
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    return [row for row in rows if row[1] == f"0100007F:{port:04X}" and row[3] == state]


def is_listening(port: int) -> bool:
    """Asks the kernel, since a trial connection would reach the server's counters and limits."""
    return bool(sockets_at(port, LISTENING))


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int
    folder: Path
    pid: int  # of the process that leads the group: a daemon is not the `process` that started it

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.port}"

    @property
    def url(self) -> str:
        return f"https://{self.address}/"

    def pids(self) -> set[int]:
        """Its living processes, master and workers."""
        found = set()
        for path in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, group = path.read_text().rpartition(")")[2].split()[:3]
                if int(group) == self.pid and state != "Z":
                    found.add(int(path.parent.name))
        return found

    def anonymous_bytes(self) -> int:
        """Resident heap and stacks. Pages of files come and go with the machine's other work."""
        total = 0
        for pid in self.pids():
            status = Path(f"/proc/{pid}/status").read_text()
            total += int(status.partition("RssAnon:")[2].split()[0]) * 1024
        return total

    def cpu_seconds(self) -> float:
        files = (
            path for pid in self.pids() for path in Path(f"/proc/{pid}").glob("task/*/schedstat")
        )
        return sum(int(path.read_text().split()[0]) for path in files) / 1e9

    def fd_count(self) -> int:
        return sum(len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in self.pids())

    def unread_count(self) -> int:
        """How many clients have sent something that it has yet to read."""
        rows = sockets_at(self.port, ESTABLISHED)
        return len({row[2] for row in rows if int(row[4].partition(":")[2], 16)})

    @contextmanager
    def held(self) -> Iterator[None]:
        """Stops it, so that what clients send meanwhile reaches it at once, as under load."""
        os.killpg(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.pid, signal.SIGCONT)

    def log(self) -> str:
        return "".join(path.read_text(errors="replace") for path in self.folder.glob("*.log"))


@contextmanager
def serve(
    command: Sequence[str | Path],
    config: Config,
    port: int,
    folder: Path,
    pid_file: Path | None = None,
) -> Iterator[Server]:
    """Runs `command` in `folder`, and waits until it listens. A daemon needs a `pid_file`."""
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
    server = Server(process, port, folder, process.pid)
    with process:
        try:
            wait_until(lambda: is_listening(port) or process.poll(), f"{command[0]} to listen")
            if pid_file and process.wait(TIMEOUT_SECONDS) == 0:
                wait_until(lambda: pid_file.exists() and pid_file.read_text(), "the pid file")
                daemon = int(pid_file.read_text())
                # The file may be written before the daemon has left its parent's process group.
                wait_until(lambda: os.getpgid(daemon) != process.pid, "the daemon to detach")
                server = replace(server, pid=os.getpgid(daemon))
            if process.poll():
                raise RuntimeError(f"{command[0]} did not start:\n{server.log()}")
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)


def nginx(
    config: Config,
    certificate: Path,
    folder: Path,
    *,
    workers: int = 1,
    daemon: bool = False,
    main: str = "",
    listen: str = "",
    server: str = "",
    answer: str = 'return 200 "$pid $ssl_client_verify $ssl_curve";',
    program: str | Path = NGINX,
) -> AbstractContextManager[Server]:
    """Answers with the worker's pid. `main`, `listen` and `server` are extra configuration."""
    port = free_port()
    path = folder / "nginx.conf"
    path.write_text(
        NGINX_CONF.format(
            daemon="on" if daemon else "off",
            workers=workers,
            folder=folder,
            port=port,
            certificate=certificate,
            main=main,
            listen=listen,
            server=server,
            answer=answer,
        )
    )
    pid_file = folder / "nginx.pid" if daemon else None
    return serve([program, "-e", "stderr", "-c", path], config, port, folder, pid_file)


def haproxy(
    config: Config,
    certificate: Path,
    folder: Path,
    *,
    threads: int = 1,
    daemon: bool = False,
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
    pid_file = folder / "haproxy.pid" if daemon else None
    mode: list[str | Path] = ["-W", "-D", "-p", pid_file] if pid_file else ["-db"]
    return serve([HAPROXY, *mode, "-f", path], config, port, folder, pid_file)


haproxy_async = partial(haproxy, main="ssl-mode-async")

# By the names that tests and scripts use.
KINDS: dict[str, Callable[..., AbstractContextManager[Server]]] = {
    "nginx": nginx,
    "haproxy": haproxy,
    "haproxy-async": haproxy_async,
}


def demanding_clients(kind: str, trusted: Path) -> dict[str, str]:
    """The options with which a server of this kind requires a client certificate."""
    if kind == "nginx":
        return {"server": f"ssl_verify_client on; ssl_client_certificate {trusted};"}
    return {"bind": f"verify required ca-file {trusted}"}
