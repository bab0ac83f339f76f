MOVED: dict[str, str] = {
    "hgd.site.prose": "hgd.markup.rendering",
    "hgd.site.kit": "hgd.archive.materials",
    "hgd.site.typesetter": "hgd.site.prose_cache",
    "hgd.site.typesetter:Typesetter": "hgd.site.prose_cache:ProseCache",
    "hgd.site.generator:ENTRIES_PER_PAGE": "hgd.site.pages.blog",
    "hgd.site.generator:CARDS_PER_PAGE": "hgd.site.pages.blog",
    "hgd.site.index:Index": "hgd_compat.adapters.site",
    "hgd.site.items:Item": "hgd_compat.adapters.site",
}
