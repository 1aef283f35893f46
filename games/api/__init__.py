"""The JSON API under /api/v1. Its routes and fields are promised: add, but never change."""
