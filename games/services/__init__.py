"""Every write: one keyword-only verb, one transaction. The pages and the API share them.

Whatever can change a result ends in `settling.settle`, which brings the rest of the event in line.
"""
