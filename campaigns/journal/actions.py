from campaigns.act import Act
from campaigns.characters.models import Character
from campaigns.models import Entry


def write_passage(act: Act, character: Character | None, text: str) -> None:
    act.log_as(Entry.Kind.PASSAGE)
    act.tell(text, about=character)
