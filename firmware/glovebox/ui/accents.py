"""The plain letters behind accented ones. It is loaded only for a name that needs it."""

from glovebox import const

_ACCENTED = const(
    "ÀÁÂÃÄÅàáâãäåĀāĂăĄą ÇçĆćĈĉĊċČč ÐðĎďĐđ ÈÉÊËèéêëĒēĔĕĖėĘęĚě ĜĝĞğĠġĢģ ĤĥĦħ "
    "ÌÍÎÏìíîïĨĩĪīĬĭĮįİı Ĵĵ Ķķ ĹĺĻļĽľĿŀŁł ÑñŃńŅņŇň ÒÓÔÕÖØòóôõöøŌōŎŏŐőƠơ "
    "ŔŕŖŗŘř ŚśŜŝŞşŠšȘș ŢţŤťŦŧȚț ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯư Ŵŵ ÝýÿŶŷŸ ŹźŻżŽž Ææ Œœ ß Þþ ’ "
)
_PLAIN = const(b"A C D E G H I J K L N O R S T U W Y Z AE OE SS TH '")


def plain_letters(name: str) -> bytes:
    return b"".join([_plain(letter) for letter in name])


def _plain(letter: str) -> bytes:
    code = ord(letter)
    if code < 128:
        return bytes((code,))
    if code <= ord("’") and letter in _ACCENTED:
        return _PLAIN.split()[_ACCENTED[: _ACCENTED.index(letter)].count(" ")]
    if 0x1EA0 <= code <= 0x1EF9:  # Vietnamese vowels, which come in runs
        for end, plain in ((0xB8, b"A"), (0xC8, b"E"), (0xCC, b"I"), (0xE4, b"O"), (0xF2, b"U")):
            if code - 0x1E00 < end:
                return plain
        return b"Y"
    return b""
