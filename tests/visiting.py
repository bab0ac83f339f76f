"""What a person does on the site's own pages, in Chromium."""

import json
from datetime import datetime

from playwright.sync_api import expect

DAY = "2024-05-11"
NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }"


def set_clock(page, clock, day=DAY):
    page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T{clock}+03:00"))


def tap(page, name, within="#content"):
    part = page.locator(within)
    button, link = (part.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    button.or_(link).first.click()


def says(page, words):
    expect(page.locator("#content")).to_contain_text(words)


def log(page, game, at=None, company="", note="", name="Ada"):
    form = page.locator("#log")
    form.get_by_label("Which game?").fill(game)
    if form.get_by_label("Your name").is_visible():
        form.get_by_label("Your name").fill(name)
    form.get_by_label("Their names").fill(company)
    form.get_by_label("How did it go?").fill(note)
    if at:
        form.get_by_label("When?").select_option(label=at)
    tap(page, "Log it")


def write(page, rules="Run to the kettle.\nFirst there wins.", title="Kettle Race"):
    for name, text in {"title": title, "rules": rules}.items():
        page.fill(f".editor [name={name}]", text)
    if page.get_by_label("Your name").is_visible():
        page.get_by_label("Your name").fill("Ada")


def finished(page, **game):
    write(page, **game)
    tap(page, "Finish")
    expect(page.locator("#screen")).to_contain_text("Saved.")
    return page


def link_of(page):
    tap(page, "Share")
    return page.evaluate("shared.url")


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path().read_bytes().decode()


def handed_in(page, file):
    page.get_by_label("Yes, publish this").check()
    file.write_text(text := downloaded(page, "Save the file"), "utf-8")
    return json.loads(text)


def open_backup(page, text):
    with page.expect_file_chooser() as chooser:
        tap(page, "Open a backup")
    chooser.value.set_files({"name": "kept.txt", "mimeType": "text/plain", "buffer": text.encode()})


def give_name(page, name, choice="This is someone else"):
    tap(page, "Not you?")
    page.get_by_label("Name", exact=True).fill(name)
    tap(page, choice)
