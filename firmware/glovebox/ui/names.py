"""Players' names as the screen can show them. What is stored stays as it was given."""

from glovebox import const

_SHOWN = const("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -'.")

LONGEST = 7  # letters that fit the band beside a total


def fold(name: str, longest: int = 20) -> str:
    """Capitals without their accents. What the font cannot show is left out."""
    folded = ""
    for letter in name:
        if ord(letter) > 127:
            from glovebox.ui.accents import plain_letters

            folded += plain_letters(letter)
        elif letter == " ":
            folded += " " if folded[-1:].strip() else ""
        elif letter.upper() in _SHOWN:
            folded += letter.upper()
        if len(folded) >= longest:
            break
    return folded[:longest].strip()


def labels(names: list[str], longest: int = LONGEST) -> list[str]:
    """A distinct label for each seat. Names that shorten alike end in their seat's number."""
    short = [fold(name, longest) for name in names]
    for _ in names:  # a numbered label may in turn match another name
        clashes = [s for s, label in enumerate(short) if not label or short.count(label) > 1]
        if not clashes:
            break
        for seat in clashes:
            short[seat] = (short[seat] or "P")[: longest - 1] + str(seat + 1)
    return short
