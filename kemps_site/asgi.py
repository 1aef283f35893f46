"""The ASGI application that `kemps serve` runs: streams, and Django's WSGI app for the rest."""

from kemps_site.wsgi import application as django_application

# isort: split
from games.live.gateway import Gateway

application = Gateway(django_application)
