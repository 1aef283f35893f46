"""Engine values as people read them: sentences, cards on a page, geometry and exports.

What changes live is a hashable value, so that each piece of a page is rendered only once.
"""
