"""The files that people read and write: house rules, records and ledgers.

Every reader goes through `files` and `spelling`, so that all forgive the same things and none
ignores anything in silence.
"""
