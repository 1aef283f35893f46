"""Live pages: each is rendered once per revision, and only its changed pieces are pushed.

`pages` renders, `frames` finds what changed, `hub` follows revisions for the open streams, and
`gateway` is the ASGI application in front of Django.
"""
