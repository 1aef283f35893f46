"""Addresses that work from a phone, and their QR codes."""

import io

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString

_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]")


def phone_address(request: HttpRequest, path: str) -> str:
    """An organizer browsing localhost must still print cards that phones can open."""
    local = split_domain_port(request.get_host())[0] in _THIS_MACHINE
    base = settings.PUBLIC_URL or (settings.LAN_URL if local else "")
    return base + path if base else request.build_absolute_uri(path)


def qr_svg(address: str, *, standalone: bool = False) -> SafeString:
    out = io.BytesIO()
    segno.make_qr(address, error="m").save(
        out, "svg", xmldecl=False, svgns=standalone, omitsize=True, light="#fff", border=3
    )
    return SafeString(out.getvalue().decode())
