"""The game of Kemps as immutable values: cards, rulesets, judging, the dealer and replay.

Pure Python: no Django, no clock and no randomness.
"""
