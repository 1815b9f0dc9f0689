"""Django's admin, for oracles and packs. No campaign's private pack is ever in it."""

from forge.library.models import OracleCollection, OracleTable, Pack

from .collections import CollectionAdmin
from .packs import PackAdmin
from .sites import OracleAdminSite
from .tables import TableAdmin

__all__ = ["site"]

site = OracleAdminSite()
site.register(OracleTable, TableAdmin)
site.register(OracleCollection, CollectionAdmin)
site.register(Pack, PackAdmin)
