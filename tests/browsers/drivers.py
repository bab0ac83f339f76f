"""Firefox and WebKit as Debian ships them, at a phone's width. Nothing is ever downloaded.

Playwright drives only its own builds of them. Firefox is driven through Marionette, because
Debian has no geckodriver.
"""

import os
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException

from support import free_port, program, write

WIDTH, HEIGHT = 360, 820
DRIVER_ERRORS = (MarionetteException, WebDriverException)


@dataclass(frozen=True)
class Browser:
    go: Callable
    run: Callable  # a script and its arguments; it may return elements, or a promise
    screenshot: Callable


@contextmanager
def firefox(folder):
    # Marionette's own preferences turn off updates and statistics. These stop what is left.
    preferences = {"network.dns.disablePrefetch": True, "network.dns.disabled": True}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")  # or it ignores the one for its settings
        driver = Marionette(
            bin=os.path.realpath(program("firefox-esr")),
            app="fxdesktop",
            port=free_port(),
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
            prefs=preferences | {"ui.useOverlayScrollbars": 1},
        )

    def run(script, *arguments):
        return driver.execute_script(script, arguments, sandbox=None)

    try:
        driver.start_session({"strictFileInteractability": False})
        with driver.using_context("chrome"):  # the window's own limit is wider than a phone
            driver.execute_script("document.documentElement.style.minWidth = 0")
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Browser(driver.navigate, run, partial(driver.screenshot, format="binary", full=False))
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    path = program("WebKitWebDriver")
    # The window cannot be narrower than its toolbar.
    write(folder, "gtk-3.0/gtk.css", "* { padding: 0; margin: 0; min-width: 0; }")
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    with unseen_screen() as display:
        environment = os.environ | homes | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        # Given a driver's path, Selenium never runs its Manager, which downloads and reports.
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield Browser(driver.get, driver.execute_script, driver.get_screenshot_as_png)


@contextmanager
def unseen_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
