"""A page's forms, as a browser without JavaScript would send them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urlsplit

from django.urls import resolve


@dataclass
class PageForm:
    action: str
    values: dict = field(default_factory=dict)
    # Every named control's attributes, whether or not it would be sent.
    controls: list = field(default_factory=list)

    @property
    def route(self):
        return resolve(urlsplit(self.action).path).view_name

    def sent_with(self, answers):
        """The address and the data. An answer may be a button, with an address of its own."""
        pressed = [c for c in self.controls if answers.get(c["name"]) == c.get("value")]
        own = [c["formaction"] for c in pressed if "formaction" in c]
        return [*own, self.action][0], self.values | answers


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.form, self.select = [], None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form" and attrs.get("method") == "post" and attrs.get("action"):
            self.form = PageForm(attrs["action"])
            self.forms.append(self.form)
        elif self.form and tag == "option":
            if "selected" in attrs or self.select not in self.form.values:
                self.form.values[self.select] = attrs.get("value", "")
        elif self.form and "name" in attrs:
            self.form.controls.append(attrs)
            is_choice = attrs.get("type") in ("checkbox", "radio")
            if tag == "select":
                self.select = attrs["name"]
            elif tag != "button" and ("checked" in attrs or not is_choice):
                self.form.values[attrs["name"]] = attrs.get("value", "on" if is_choice else "")

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None


def forms_in(html):
    reader = _Reader()
    reader.feed(html)
    return reader.forms
