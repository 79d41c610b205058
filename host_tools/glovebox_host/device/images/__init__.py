"""One file for a blank board: a stock MicroPython image, with Glovebox in its filesystem.

Start reading at `joining.py`. `rp2.py` and `esp32.py` each know one family's images.
"""
