"""Tournaments as values: formats make match graphs, and `resolve` walks any of them.

Also seeding, standings, places and the table queue. Teams and matches are plain integers.
Pure Python: no Django, and times and random seeds come in as arguments.
"""
