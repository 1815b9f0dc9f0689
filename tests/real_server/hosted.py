"""A site as docs/hosting.md sets it up: nginx, two servers, and one PostgreSQL. For Debian."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.real_server.site import eventually, is_listening, program

ROOT = Path(__file__).parents[2]
TEMPORARY_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


@contextmanager
def postgresql():
    """Yields its URL."""
    program(*map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), "Debian's PostgreSQL")
    command = [ROOT / ".ci/with-postgresql", "sh", "-c", 'echo "$DATABASE_URL"; cat']
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        yield run.stdout.readline().strip()


class Nginx:
    def __init__(self, folder, port, upstream_ports):
        self.folder, self.port, self.process = folder, port, None
        key, certificate = folder / "key.pem", folder / "certificate.pem"
        command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
        subprocess.run(
            [*command, "-keyout", key, "-out", certificate], check=True, capture_output=True
        )

        manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
        self.site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        for documented, here in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8000": f"127.0.0.1:{upstream_ports[0]}",
            "127.0.0.1:8001": f"127.0.0.1:{upstream_ports[1]}",
            "/etc/ssl/forge/": f"{folder}/",
        }.items():
            assert documented in self.site
            self.site = self.site.replace(documented, here)

    def start(self, *, sockets=True):
        self.stop()
        site = self.site if sockets else re.sub(".*upgrade;\n", "", self.site)
        temporary = "".join(f"{name}_temp_path {name};" for name in TEMPORARY_FOLDERS)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            "http { log_format upstreams '$upstream_addr'; access_log upstreams.log upstreams;\n"
            f"{temporary}\n{site} }}"
        )
        command = [program("nginx", "/usr/sbin/nginx"), "-p", self.folder, "-c", "nginx.conf"]
        self.process = subprocess.Popen([*command, "-e", "stderr"])
        eventually(lambda: is_listening(self.port))

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def upstreams_used(self):
        return set(re.findall(r":(\d+)", (self.folder / "upstreams.log").read_text()))
