"""The released home of `campaigns.write_path.act`."""

from campaigns.write_path.act import Act, AlreadyDone, perform

__all__ = ["Act", "AlreadyDone", "perform"]
