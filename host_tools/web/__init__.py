"""The web page, and what builds, serves and photographs it.

`site/` is its HTML, CSS and JavaScript, and `in_page/` its Python. Start reading at `builder.py`.
"""
