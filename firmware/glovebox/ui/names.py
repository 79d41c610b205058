"""Players' names as the screen can show them. What is stored stays as it was given."""

from glovebox import const

_SHOWN = const(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'.")

LONGEST = 7  # letters that fit the band beside a total


def fold(name: str, longest: int = 20) -> str:
    """Capitals without their accents. What the font cannot show is left out."""
    folded = name.encode().upper()
    if folded.strip(_SHOWN):  # it is more than one plain word
        from glovebox.ui.accents import plain_letters

        shown = list(_SHOWN + b" ")
        kept = bytes([byte for byte in plain_letters(name).upper() if byte in shown])
        folded = b" ".join(kept.split())
    return folded[:longest].strip().decode()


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
