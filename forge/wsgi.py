import os

from django.core.wsgi import get_wsgi_application

from forge.hosting import data_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "forge.settings")
data_folder.set_up()
application = get_wsgi_application()
