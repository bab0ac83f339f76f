MOVED: dict[str, str] = {
    "hgd.importers.embedded_html": "hgd.markup.embedded_html",
    "hgd.importers.html_tags": "hgd.markup.html_tags",
    "hgd.importers.html_to_markdown": "hgd.markup.html_to_markdown",
    "hgd.importers.prose": "hgd.markup.source",
    "hgd.importers.stated": "hgd.importers.inference",
    "hgd.importers.site_folder:DATED_NAME": "hgd.importers.sites.files",
    "hgd.importers.site_folder:MARKDOWN": "hgd.importers.sites.files",
}
