from hgd_compat.moved import core, importers, party, site

MOVED = core.MOVED | importers.MOVED | party.MOVED | site.MOVED
