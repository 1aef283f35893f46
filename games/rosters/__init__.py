"""Reading sign-up lists: bytes become rows (`sheets`), rows get roles (`columns`), then teams.

Pure Python: no Django, and nothing is stored.
"""
