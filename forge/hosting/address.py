"""Where Forge listens, and the names by which browsers may reach it there."""

import errno
import ipaddress
import os
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from typing import Self

import ifaddr
from django.core.exceptions import ImproperlyConfigured

IPAddress = IPv4Address | IPv6Address

HOST_NAME = re.compile(r"[a-z0-9][a-z0-9.-]*")


@dataclass(frozen=True)
class Address:
    host: str
    ip: IPAddress
    port: int

    @classmethod
    def parse(cls, host: str, port: int) -> Self:
        if not 1 <= port <= 65535:
            raise ImproperlyConfigured(f"--port must be from 1 to 65535, not {port}.")
        host = host.lower().strip("[]")
        try:
            ip = ipaddress.ip_address(host)
        except ValueError:
            return cls(host, _resolve(host), port)
        return cls(str(ip), ip, port)

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET6 if self.ip.version == 6 else socket.AF_INET

    @property
    def local_ip(self) -> str:
        """The address at which this machine reaches the server."""
        if self.ip.is_unspecified:
            return "::1" if self.ip.version == 6 else "127.0.0.1"
        return str(self.ip)

    @property
    def url(self) -> str:
        return self._url(self.local_ip if self.ip.is_unspecified else self.host)

    def urls_to_share(self) -> list[str]:
        if not self.ip.is_unspecified:
            return []
        return [
            self._url(str(ip))
            for ip in own_ips()
            if ip.version == self.ip.version and not (ip.is_loopback or ip.is_link_local)
        ]

    def allowed_hosts(self) -> list[str]:
        """Never "*": any page could then reach Forge by pointing its own name at this machine."""
        if not self.ip.is_unspecified:
            return [bracketed(self.host), bracketed(str(self.ip))]
        name = socket.gethostname().lower()
        short_name = name.partition(".")[0]
        return [name, short_name, f"{short_name}.local", *(bracketed(str(ip)) for ip in own_ips())]

    def require_free(self) -> None:
        """Granian binds with SO_REUSEPORT, so it would quietly share a port with another Forge."""
        try:
            socket.create_server((str(self.ip), self.port), family=self.family).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise ImproperlyConfigured(
                    f"Port {self.port} is in use. Is Forge already running? --port picks another."
                ) from error
            reason = os.strerror(error.errno) if error.errno else error
            raise ImproperlyConfigured(f"Can't listen on {self.url} ({reason}).") from error

    def is_listening(self) -> bool:
        with socket.socket(self.family) as probe:
            probe.settimeout(1)
            return probe.connect_ex((self.local_ip, self.port)) == 0

    def _url(self, host: str) -> str:
        return f"http://{bracketed(host)}:{self.port}"


def bracketed(host: str) -> str:
    """A host as URLs and the Host header write it."""
    return f"[{host}]" if ":" in host else host


def own_ips() -> list[IPAddress]:
    """This machine's addresses, read from its network adapters; nothing is sent anywhere."""
    return [
        ipaddress.ip_address(found.ip if isinstance(found.ip, str) else found.ip[0])
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
    ]


def _resolve(name: str) -> IPAddress:
    refusal = ImproperlyConfigured(f"--host must be an address of this machine, not {name!r}.")
    if not HOST_NAME.fullmatch(name):
        raise refusal
    try:
        return ipaddress.ip_address(socket.gethostbyname(name))
    except (OSError, UnicodeError):
        raise refusal from None
