"""docs/hosts.md, run as written but with /etc and /run in a private folder."""

import imaplib
import re
import shutil
import smtplib
import ssl
import tempfile
from pathlib import Path

import pytest

from harness import servers
from harness.clients import handshakes
from harness.config import Config
from harness.docs import run_as_written, snippets

CLIENT = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
CLIENT.check_hostname, CLIENT.verify_mode = False, ssl.CERT_NONE


class Host:
    """A root folder that the hosts' own users can enter, with the command and the module in it."""

    def __init__(self, stock, root, certificate):
        self.stock, self.root, self.port = stock, root, servers.free_port()
        root.chmod(0o755)
        for folder in ["bin", "run", "etc/default", "etc/ssl", "etc/tmpfiles.d"]:
            (root / folder).mkdir(parents=True)
        for file in [stock.build.command, stock.build.module]:
            shutil.copy(file, root / "bin")
        self.certificate = shutil.copy(certificate, root)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)
        return self.root / path

    def follow_the_manual(self, word):
        (script,) = (block for block in snippets("docs/hosts.md", "sh") if word in block)
        return run_as_written(self.stock, script, self.root, self.root / "bin")

    def serve(self, program, script):
        if not shutil.which(program, path="/usr/sbin"):
            pytest.skip(f"needs {program}")
        command = ["env", "-u", "OPENSSL_CONF", "PATH=/usr/sbin:/usr/bin", "sh", "-ec", script]
        return servers.serve(command, self.stock, self.port, self.root)

    def requests(self, stats_file):
        return Config(self.stock.build, self.stock.path, self.root / stats_file).requests()


@pytest.fixture
def host(as_root, stock, certificates):
    with tempfile.TemporaryDirectory() as folder:
        yield Host(stock, Path(folder), certificates["p256"])


def test_apache(host, stock):
    modules = ["mpm_event", "authz_core", "dir", "ssl"]
    host.write("www/index.html", "hello")
    host.write(
        "etc/apache2/envvars",
        f"export APACHE_RUN_DIR={host.root}/run APACHE_LOCK_DIR={host.root}/run\n",
    )
    host.write(
        "etc/apache2/apache2.conf",
        "".join(
            f"LoadModule {name}_module /usr/lib/apache2/modules/mod_{name}.so\n" for name in modules
        )
        + f"""ServerName localhost
        User www-data
        Group www-data
        PidFile {host.root}/run/apache2.pid
        ErrorLog {host.root}/apache.log
        DocumentRoot {host.root}/www
        Listen 127.0.0.1:{host.port}
        <VirtualHost *>
          SSLEngine on
          SSLCertificateFile {host.certificate}
        </VirtualHost>\n""",
    )
    host.follow_the_manual("apache2")
    folder = f"{host.root}/etc/apache2"
    start = f"APACHE_CONFDIR={folder} exec apache2ctl -d {folder} -DFOREGROUND"
    with host.serve("apache2ctl", start) as server:
        handshakes(stock, server, 3)
    assert host.requests("run/apache2.stats")["p256-sign"] == 3


def test_postfix(host):
    if not shutil.which("postconf", path="/usr/sbin"):
        pytest.skip("needs postfix")
    (host.root / "queue").mkdir()
    services = [
        "rewrite - n - - trivial-rewrite",
        "proxymap - n - - proxymap",
        "anvil - n - 1 anvil",
        "tlsmgr - n 1000? 1 tlsmgr",
    ]
    host.write(
        "etc/postfix/master.cf",
        f"127.0.0.1:{host.port} inet n - y - - smtpd\npostlog unix-dgram n - n - 1 postlogd\n"
        + "".join(line.replace(" ", " unix - ", 1) + "\n" for line in services),
    )
    settings = {
        "compatibility_level": "3.6",
        "myhostname": "mail.test",
        "queue_directory": host.root / "queue",
        "data_directory": host.root / "data",
        "maillog_file_prefixes": host.root,
        "maillog_file": host.root / "mail.log",
        "alias_maps": "",
        "smtpd_peername_lookup": "no",
        "smtpd_tls_security_level": "encrypt",
        "smtpd_tls_chain_files": host.certificate,
    }
    host.write("etc/postfix/main.cf", "".join(f"{k} = {v}\n" for k, v in settings.items()))
    host.follow_the_manual("postfix")
    folder = host.root / "etc/postfix"
    start = f"postfix -c {folder} check; exec $(postconf -h daemon_directory)/master -d -c {folder}"
    with (
        host.serve("postfix", start),
        smtplib.SMTP("127.0.0.1", host.port, "client.test", timeout=30) as smtp,
    ):
        smtp.starttls(context=CLIENT)
    assert host.requests("run/postfix.stats")["p256-sign"] == 1


def test_dovecot(host):
    path = host.write(
        "etc/dovecot/dovecot.conf",
        f"""base_dir = {host.root}/run/dovecot
        state_dir = {host.root}/state
        log_path = {host.root}/dovecot.log
        protocols = imap
        listen = 127.0.0.1
        ssl_cert = <{host.certificate}
        ssl_key = <{host.certificate}
        passdb {{
          driver = static
          args = password=unused
        }}
        service imap-login {{
          inet_listener imap {{
            port = 0
          }}
          inet_listener imaps {{
            port = {host.port}
          }}
        }}
        !include conf.d/*.conf\n""",
    )
    (path.parent / "conf.d").mkdir()
    host.follow_the_manual("dovecot")
    with host.serve("dovecot", f"exec dovecot -F -c {path}"):
        for _ in range(3):
            imaplib.IMAP4_SSL("127.0.0.1", host.port, ssl_context=CLIENT, timeout=30).logout()
    assert host.requests("run/dovecot.stats")["p256-sign"] == 3


def test_unbound(host, stock):
    if not shutil.which("ldns-signzone"):
        pytest.skip("needs ldnsutils")
    zone = "signed.example."
    records = ["SOA ns hostmaster 1 60 60 60 60", "NS ns", "A 192.0.2.1"]
    host.write("zone", f"$ORIGIN {zone}\n" + "".join(f"@ 60 IN {line}\n" for line in records))
    key = stock.run(
        "ldns-keygen", "-k", "-a", "ECDSAP256SHA256", zone, cwd=host.root
    ).stdout.strip()
    stock.run("ldns-signzone", "zone", key, cwd=host.root)
    path = host.write(
        "etc/unbound/unbound.conf",
        f"""server: interface: 127.0.0.1@{host.port} directory: {host.root} use-syslog: no
          chroot: "" do-ip6: no trust-anchor-file: {key}.key
          trust-anchor-signaling: no qname-minimisation: no
        auth-zone: name: {zone} zonefile: zone.signed for-downstream: no\n""",
    )
    host.follow_the_manual("unbound")
    with host.serve(
        "unbound", f"set -a; . {host.root}/etc/default/unbound; exec unbound -d -p -c {path}"
    ):
        answer = stock.run("drill", "-D", "-p", str(host.port), "@127.0.0.1", zone).stdout
    assert re.search(r"flags:.* ad ", answer)
    assert host.requests("run/unbound.stats")["p256-verify"] >= 2


def test_a_service_that_drops_root_first(host, stock):
    if not shutil.which("systemd-tmpfiles"):
        pytest.skip("needs systemd-tmpfiles")
    assert "warning" not in host.follow_the_manual("limbslice-app")
    ours = Config(stock.build, host.root / "etc/ssl/limbslice-app.cnf")
    ours.run(
        "/usr/sbin/runuser", "-u", "www-data", "--", "openssl", "genpkey", "-algorithm", "X25519"
    )
    assert host.requests("run/limbslice-app/stats") == {"x25519-keygen": 1}
