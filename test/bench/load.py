"""python3 -m bench.load PORT COUNT MODE PID...: the clients of scripts/compare-servers.

A saturated server finds every connection ready each time that it looks. So its processes are
stopped while the clients work, and the clients' speed has no bearing on its CPU time. MODE is full,
resumed, or the path of a client certificate.
"""

import os
import signal
import socket
import ssl
import sys
from pathlib import Path

from harness.servers import wait_until

CLIENTS = 64


class Client:
    def __init__(self, context: ssl.SSLContext, port: int, session: ssl.SSLSession | None) -> None:
        plain = socket.create_connection(("127.0.0.1", port))
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        plain.setblocking(False)
        self.tls = context.wrap_socket(plain, do_handshake_on_connect=False, session=session)
        self.has_asked = self.is_answered = False

    def advance(self) -> None:
        try:
            if not self.has_asked:
                self.tls.do_handshake()
                self.tls.send(b"GET / HTTP/1.0\r\n\r\n")
                self.has_asked = True
            if not self.tls.recv().startswith(b"HTTP/1."):
                sys.exit("the server gave no answer")
            self.is_answered = True
        except ssl.SSLWantReadError:
            pass


def all_sleep(pids: list[int]) -> bool:
    threads = (path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/stat"))
    return all(path.read_text().rpartition(")")[2].split()[0] == "S" for path in threads)


def burst(
    context: ssl.SSLContext, port: int, count: int, session: ssl.SSLSession | None, pids: list[int]
) -> ssl.SSLSession | None:
    """Returns the first client's session."""
    clients: list[Client] = []
    for _ in range(100):
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        try:
            clients = clients or [Client(context, port, session) for _ in range(count)]
            for client in clients:
                if not client.is_answered:
                    client.advance()
        finally:
            for pid in pids:
                os.kill(pid, signal.SIGCONT)
        wait_until(lambda: all_sleep(pids), "the server to finish")
        if all(client.is_answered for client in clients):
            break
    if not all(c.is_answered and c.tls.session_reused == bool(session) for c in clients):
        sys.exit("a handshake hung, or was not resumed")
    ticket = clients[0].tls.session
    for client in clients:
        client.tls.close()
    return ticket


def main(port: int, count: int, mode: str, pids: list[int]) -> None:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if mode not in ("full", "resumed"):
        context.load_cert_chain(mode)
    session = burst(context, port, 1, None, pids) if mode == "resumed" else None
    for done in range(0, count, CLIENTS):
        burst(context, port, min(CLIENTS, count - done), session, pids)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3], list(map(int, sys.argv[4:])))
