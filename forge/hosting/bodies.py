"""A large body is taken in only with permission. `uploads` gives it, once Django is set up."""

from io import BytesIO
from wsgiref.types import WSGIEnvironment

LARGEST_FROM_A_VISITOR = 1024 * 1024
ASKING = "forge.asking_permission"


def size_of(environ: WSGIEnvironment) -> int:
    # As Django does: it then reads no more of the body than this.
    try:
        return int(environ.get("CONTENT_LENGTH", 0))
    except ValueError:
        return 0


def needs_permission(environ: WSGIEnvironment) -> bool:
    """Whether to ask before taking the body in, so that a visitor can't fill the disk."""
    return size_of(environ) > LARGEST_FROM_A_VISITOR


def asking_permission(environ: WSGIEnvironment) -> WSGIEnvironment:
    """The request without its body. No view sees it: the answer is a refusal, or 100 Continue."""
    return {**environ, "wsgi.input": BytesIO(), ASKING: True}
