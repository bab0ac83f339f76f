"""The chime at the hour, with the browser's clock in the test's hands."""

import shutil

import pytest

from hgd.web import PACKAGE

LISTENING = """
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { heard.push("chime"); start.call(this); };
window.Notification = class {
  static permission = "granted";
  static requestPermission() {}
  constructor(title) { heard.push(title); }
};
"""


@pytest.fixture
def page(phone, host, tmp_path):
    site = shutil.copytree(PACKAGE / "web/scripts", tmp_path / "site")
    (site / "index.html").write_text("<script type=module src=chime.js></script><hour-chime>")
    page = phone(timezone_id="Asia/Kolkata")
    page.add_init_script(LISTENING)
    page.clock.install(time="2024-05-11T10:50:00+05:30")
    page.goto(host(site))
    return page


def heard_after(page, time):
    page.clock.fast_forward(time)
    page.clock.run_for(3000)
    return sorted(
        page.evaluate("navigator.serviceWorker.getRegistration().then(() => heard.splice(0))")
    )


def test_it_rings_once_at_each_hour_of_the_phones_clock_only_while_it_is_on(page):
    switch = page.get_by_label("Chime each hour")
    assert heard_after(page, "10:00") == []
    switch.check()
    page.wait_for_function("heard.pop()")
    assert heard_after(page, "30:00") == []
    assert heard_after(page, "30:00") == ["A new hour", "chime"]
    assert heard_after(page, "01:20:00") == []  # the phone was asleep at the hour
    page.reload()
    assert switch.is_checked()
    switch.uncheck()
    assert heard_after(page, "40:00") == []
