"""Draws and prints, and knows no game. Start reading at `sketch.py`.

`sketch`, `playmat` and `ornaments` also run in the web page, so they keep to what MicroPython has.
"""
