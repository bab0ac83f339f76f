"""Which files Hugo publishes. Where its versions differ, a page that any would hide is hidden."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath

from hgd.importers.front_matter import Fields
from hgd.importers.sites import hugo_addresses, hugo_settings
from hgd.importers.sites.files import HTML, fields_and_body, text_of
from hgd.importers.sites.hugo_cascades import Cascade, readings
from hgd.importers.sites.hugo_content import Content, contents
from hgd.importers.sites.hugo_dates import Dates
from hgd.importers.sites.pages import (
    AUTHOR_KEYS,
    DRAFT,
    SCHEDULED,
    UNLISTED,
    CannotTell,
    Page,
    Site,
    is_future,
)
from hgd.importers.sites.settings import Settings, is_on, merged, string, strings, table
from hgd_schemas.errors import BadInput

_OWN_FOLDERS = {"_vendor", "archetypes", "layouts", "public", "resources", "themes"}
_OFF = ("never", "link", "false", "no", "off")


class Hugo(Site):
    def __init__(self, root: Path, encoding: str | None) -> None:
        super().__init__(root, encoding)
        self._contents: dict[Path, Content] = {}
        self._at: dict[str, list[Content]] = defaultdict(list)  # by logical path, in lower case
        self._section_fields: dict[Path, Settings] = {}

    @cached_property
    def _settings(self) -> Settings:
        return hugo_settings.site_settings(self.root)

    @cached_property
    def _languages(self) -> dict[str, Settings]:
        return hugo_settings.languages(self._settings)

    def _pages(self) -> dict[Path, Page | BadInput]:
        for content in contents(self.root, self._settings):
            if self._contents.setdefault(content.file, content) is content:
                self._at[str(content.path).lower()].append(content)
        return {
            file: page
            for file, page in super()._pages().items()
            if isinstance(page, Page) or file.relative_to(self.root).parts[0] not in _OWN_FOLDERS
        }

    def _page(self, file: Path) -> Page:
        content = self._content(file)
        settings = self._languages[content.language]
        own, body = fields_and_body(text_of(file, self.encoding))
        inherited = self._inherited(content, own.values)
        values = _combined(own.values, inherited)
        return Page(
            own,
            body,
            tuple(map(Fields, inherited)),
            Fields(settings),
            date=Dates(content, values, settings).typed("date"),
            site=string(settings.get("baseurl")),
            path=hugo_addresses.path_of(content, values, settings, self._section_names(content)),
        )

    def _content(self, file: Path) -> Content:
        content = self._contents.get(file)
        if not content or content.is_themes:
            raise BadInput("Not in the site's content, or left out of it by the site's settings.")
        if content.name == "_index":
            raise BadInput("A list of posts, not a post.")
        settings = self._languages.get(content.language)
        if settings is None or hugo_settings.is_disabled(content.language, settings):
            raise BadInput("In a language that the site has turned off.")
        if any(
            each.name == "index" for folder in content.path.parents for each in self._here(folder)
        ):
            raise BadInput("Part of the page bundle of an index.md, and not a page itself.")
        if any(
            other.language == content.language and other is not content and not other.is_themes
            for other in self._here(content.path)
        ):
            raise CannotTell("another file has the same place in the site")
        return content

    def _inherited(self, content: Content, own: Settings) -> list[Settings]:
        """What cascades give the page. Raises if they, its sections or its own fields hide it."""
        settings = self._languages[content.language]
        likely, *possible = readings(content, self._cascades(content, own))
        _require_built(content, _combined(own, likely), settings)
        _require_rendered(content.file, _combined(own, likely), settings)
        for inherited in possible:
            try:
                _require_built(content, _combined(own, inherited), settings)
                _require_rendered(content.file, _combined(own, inherited), settings)
            except BadInput:
                raise CannotTell("a `cascade` hides it in some versions of Hugo") from None
            if _author(own, inherited) != _author(own, likely):
                raise BadInput("Its author comes from a `cascade` that Hugo's versions differ on.")
        self._require_sections_built(content)
        return likely

    def _require_sections_built(self, content: Content) -> None:
        """Older versions drop all that is in a section when they drop the section."""
        sections = [each for each in self._sections(content) if each.language == content.language]
        fields = {section: self._fields_of(section) for section in sections}
        for top in content.path.parents[-2:-1]:  # a section even with no `_index`
            if not any(section.path == top for section in sections):
                fields[Content(Path(), top, "_index", content.language)] = {}
        for section, own in fields.items():
            for inherited in readings(section, self._cascades(section, own)):
                try:
                    values = _combined(own, inherited)
                    _require_built(section, values, self._languages[content.language])
                except BadInput:
                    raise CannotTell("its section is a draft, scheduled or expired") from None

    def _cascades(self, content: Content, own: Settings) -> list[Cascade]:
        sections, cascades = self._sections(content), [Cascade(own, is_certain=False)]
        for section in sections:
            has_own = any(
                each.path == section.path and each.language == content.language for each in sections
            )
            is_own = section.language == content.language
            if is_own or not has_own:
                cascades.append(Cascade(self._fields_of(section), is_own and not section.is_themes))
        return [*cascades, Cascade(self._languages[content.language]), Cascade(self._settings)]

    def _sections(self, content: Content) -> list[Content]:
        """The `_index` files above a page, in every language, the nearest first."""
        above = (each for folder in content.path.parents for each in self._here(folder))
        return [each for each in above if each.name == "_index"]

    def _section_names(self, content: Content) -> tuple[str, ...]:
        sections = self._sections(content)
        nearest = sections[0].path.parts[1:] if sections else ()
        return nearest or content.path.parent.parts[1:2]

    def _here(self, path: PurePosixPath) -> list[Content]:
        return self._at.get(str(path).lower(), [])

    def _fields_of(self, section: Content) -> Settings:
        if section.file not in self._section_fields:
            try:
                fields, _ = fields_and_body(text_of(section.file, self.encoding))
            except BadInput as reason:
                name = section.folder / section.file.name
                raise CannotTell(f"{name} is not readable. {str(reason).rstrip('.')}") from None
            self._section_fields[section.file] = fields.values
        return self._section_fields[section.file]


def _combined(own: Settings, inherited: list[Settings]) -> Settings:
    layers = reversed([own, *inherited])
    return merged(*({key: value for key, value in each.items() if value} for each in layers))


def _author(own: Settings, inherited: list[Settings]) -> str:
    return next(filter(None, (Fields(each).text(*AUTHOR_KEYS) for each in [own, *inherited])), "")


def _require_built(content: Content, values: Settings, settings: Settings) -> None:
    fields, dates = Fields(values), Dates(content, values, settings)
    if fields.flag("draft") or fields.flag("published") is False:
        raise BadInput(DRAFT)
    start, end = dates.when("publishdate") or dates.when("date"), dates.when("expirydate")
    if start and is_future(start) and not is_on(settings.get("buildfuture")):
        raise BadInput(SCHEDULED)
    if end and not is_future(end) and not is_on(settings.get("buildexpired")):
        raise BadInput("Expired, and no longer published.")


def _require_rendered(file: Path, values: Settings, settings: Settings) -> None:
    if "page" in _lowered(settings.get("disablekinds")):
        raise BadInput("`disableKinds` turns off every page of the site.")
    if Fields(values).flag("headless"):
        raise BadInput("Headless, so it has no page of its own.")
    for options in (table(values.get(key)) for key in ("build", "_build")):
        if string(options.get("render")).lower().startswith(_OFF):
            raise BadInput("Its `build` options give it no page of its own.")
        if string(options.get("list")).lower().startswith(_OFF):
            raise BadInput(UNLISTED)
    outputs = values.get("outputs") or table(settings.get("outputs")).get("page", "html")
    if "html" not in _lowered(outputs):
        raise CannotTell("its `outputs` have no web page")
    types = table(settings.get("contenttypes"))
    if types and ("text/html" if file.suffix.lower() in HTML else "text/markdown") not in types:
        raise BadInput("Not one of the site's `contentTypes`.")
    if table(values.get("sites")):
        raise CannotTell("`sites` limits it to some roles, versions or languages")


def _lowered(value: object) -> list[str]:
    return " ".join(strings(value)).lower().split()
