import os

from django.core.wsgi import get_wsgi_application

from forge.hosting import connections, data_folder
from forge.hosting.front.wsgi import WholeRequests

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "forge.settings")
data_folder.set_up()
connections.limit()
application = WholeRequests(get_wsgi_application())
