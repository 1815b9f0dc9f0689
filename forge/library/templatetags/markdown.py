from django import template
from django.template.defaultfilters import stringfilter
from django.utils.safestring import SafeString

from forge.library import markdown

register = template.Library()


@register.filter(name="markdown")
@stringfilter
def render(text: str) -> SafeString:
    return markdown.render(text)


@register.filter
@stringfilter
def plain(text: str) -> str:
    return markdown.plain(text)
