"""The WSGI application. Served alone, its live pages poll instead of streaming."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kemps_site.settings")
application = get_wsgi_application()
