"""The plain letters behind accented ones. It is loaded only for a name that needs it."""

from glovebox import const

_ACCENTED = const(
    "ÀÁÂÃÄÅàáâãäåĀāĂăĄą ÇçĆćĈĉĊċČč ÐðĎďĐđ ÈÉÊËèéêëĒēĔĕĖėĘęĚě ĜĝĞğĠġĢģ ĤĥĦħ "
    "ÌÍÎÏìíîïĨĩĪīĬĭĮįİı Ĵĵ Ķķ ĹĺĻļĽľĿŀŁł ÑñŃńŅņŇň ÒÓÔÕÖØòóôõöøŌōŎŏŐőƠơ "
    "ŔŕŖŗŘř ŚśŜŝŞşŠšȘș ŢţŤťŦŧȚț ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯư Ŵŵ ÝýÿŶŷŸ ŹźŻżŽž Ææ Œœ ß Þþ ’ "
)
_PLAIN = const("A C D E G H I J K L N O R S T U W Y Z AE OE SS TH '")


def plain_letters(letter: str) -> str:
    if letter in _ACCENTED:
        return _PLAIN.split()[_ACCENTED[: _ACCENTED.index(letter)].count(" ")]
    if 0x1EA0 <= ord(letter) <= 0x1EF9:  # Vietnamese vowels, which come in runs
        for end, plain in ((0xB8, "A"), (0xC8, "E"), (0xCC, "I"), (0xE4, "O"), (0xF2, "U")):
            if ord(letter) - 0x1E00 < end:
                return plain
        return "Y"
    return ""
