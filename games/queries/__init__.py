"""Rows to the engines' values, in a number of queries that doesn't grow with the event."""
