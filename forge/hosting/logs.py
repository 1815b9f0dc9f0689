from logging import LogRecord

from django.core.exceptions import DisallowedHost

ALREADY_LOGGED = "forge.already_logged"


def is_not_already_logged(record: LogRecord) -> bool:
    """Where one line has said what went wrong, Django's traceback would add nothing."""
    return ALREADY_LOGGED not in getattr(record.__dict__.get("request"), "META", ())


def explain_unknown_host(record: LogRecord) -> bool:
    """Django's advice is a traceback and "edit ALLOWED_HOSTS", which a Forge owner can't follow."""
    if record.exc_info and isinstance(record.exc_info[1], DisallowedHost):
        record.msg = "Refused a request for the host %r. If it is yours, set FORGE_PUBLIC_URL."
        record.args = (record.__dict__["request"].META.get("HTTP_HOST"),)
        record.exc_info = None
    return True
