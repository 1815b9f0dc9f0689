"""Pictures as tags. A `Source` says where their bytes come from."""

import re
from base64 import b64encode
from dataclasses import dataclass
from html import unescape
from typing import Protocol

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.pictures.names import size_of
from campaigns.pictures.sizes import SQUARES, WIDTHS, data_of
from forge.library.markdown_pictures import MARKED

# The widest that a column of prose gets, in CSS pixels.
COLUMN = 720


class Source(Protocol):
    def in_prose(self, name: str, alt: str) -> SafeString: ...
    def portrait(self, name: str, alt: str, side: int) -> SafeString: ...
    def address(self, name: str, *, width: int = 0, square: int = 0) -> str: ...


@dataclass(frozen=True)
class Served:
    """By this site, from an address that ends in the picture's name."""

    folder: str
    # A page that is printed needs all of its pictures at once.
    loading: str = "lazy"

    @classmethod
    def to_members(cls, campaign_id: int, loading: str = "lazy") -> "Served":
        return cls(reverse("pictures:list", args=[campaign_id]), loading)

    @classmethod
    def on_a_link(cls, code: str) -> "Served":
        return cls(reverse("public:session", args=[code]), "eager")

    def address(self, name: str, *, width: int = 0, square: int = 0) -> str:
        query = f"?square={square}" if square else f"?width={width}" if width else ""
        return f"{self.folder}{name}{query}"

    def in_prose(self, name: str, alt: str) -> SafeString:
        full, _height = size_of(name)
        widths = {min(width, full): width for width in reversed(WIDTHS)}
        return format_html(
            '<img class="picture" src="{}" srcset="{}" sizes="{}" width="{}" height="{}" alt="{}"'
            ' loading="{}">',
            self.address(name, width=COLUMN),
            ", ".join(f"{self.address(name, width=w)} {real}w" for real, w in widths.items()),
            f"min(100vw, {min(full, COLUMN)}px)",
            *size_of(name),
            alt,
            self.loading,
        )

    def portrait(self, name: str, alt: str, side: int) -> SafeString:
        return format_html(
            '<img class="portrait" src="{0}" srcset="{1} 2x" width="{2}" height="{2}" alt="{3}"'
            ' loading="{4}">',
            self.address(name, square=_square_for(side)),
            self.address(name, square=_square_for(2 * side)),
            side,
            alt,
            self.loading,
        )


@dataclass(frozen=True)
class Embedded:
    """In the page itself, for a file that is read away from the site."""

    campaign_id: int

    def address(self, name: str, *, width: int = 0, square: int = 0) -> str:
        data = data_of(self.campaign_id, name, width=width, square=square)
        return f"data:image/webp;base64,{b64encode(data or b'').decode()}"

    def in_prose(self, name: str, alt: str) -> SafeString:
        tag = '<img class="picture" src="{}" width="{}" height="{}" alt="{}">'
        return format_html(tag, self.address(name, width=WIDTHS[-1]), *size_of(name), alt)

    def portrait(self, name: str, alt: str, side: int) -> SafeString:
        tag = '<img class="portrait" src="{0}" width="{1}" height="{1}" alt="{2}">'
        return format_html(tag, self.address(name, square=SQUARES[-1]), side, alt)


def with_pictures(html: SafeString, source: Source) -> SafeString:
    """Takes prose from `markdown.render`, in which each picture is as yet only its words."""

    def draw(found: re.Match[str]) -> str:
        return source.in_prose(found["name"], unescape(found["alt"]))

    return mark_safe(MARKED.sub(draw, html))


def _square_for(side: int) -> int:
    return next((square for square in SQUARES if square >= side), SQUARES[-1])
