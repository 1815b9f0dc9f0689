import os

from django.core.wsgi import get_wsgi_application

from forge.hosting import connections, data_folder
from forge.hosting.front.asgi import Front

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "forge.settings")
data_folder.set_up()
connections.limit()
application = Front(
    get_wsgi_application(), threads=connections.THREADS, refreshes=connections.refreshes_at_once()
)
