"""Takes the place of MicroPython's `errno`, whose numbers are not those of this file system.

The WebAssembly build passes on WASI's numbers as they are, so a missing file is 44, not 2.
"""

EIO = 29
ENODEV = 43
ENOENT = 44
ENOSPC = 51
ETIMEDOUT = 73
