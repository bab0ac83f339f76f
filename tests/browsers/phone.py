"""What a person does with a page, by the words on it, in either browser."""

from contextlib import suppress

from browsers.drivers import DRIVER_ERRORS
from support import eventually

PATIENCE = 60  # seconds, for a busy machine
ENTER = "\ue007"

# Neither driver reports a script's errors. They are stored, so that they outlast the page.
# Leaving a page makes its requests fail, which is no fault.
KEEP_ERRORS = """
    onerror = (message, file, line) => { sessionStorage.error = `${file}:${line}: ${message}` };
    onunhandledrejection = ({ reason }) => {
      if (!window.isLeaving) sessionStorage.error = `${reason} ${reason.stack}`;
    };
    onbeforeunload = onpageshow = ({ type }) => { window.isLeaving = type === "beforeunload" };
"""
FIND = """
    if (document.readyState !== "complete") return null;
    const [selector, words] = arguments;
    const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const nameOf = (it) => it.getAttribute("aria-label") ?? (it.labels?.[0] ?? it).innerText;
    const found = [within, document]
      .flatMap((part) => [...part.querySelectorAll(selector)])
      .find((it) => it.offsetWidth && !it.disabled && nameOf(it).trim().startsWith(words));
    found?.scrollIntoView({ block: "center" });
    return found;
"""
FAULTS = """{
    error: sessionStorage.error ?? null,
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
}"""


class Phone:
    """Each step waits for the page. Wherever it looks, nothing may have failed or be too wide."""

    def __init__(self, browser):
        self.go, self.run = browser.go, browser.run

    def tap(self, words):
        controls = "a, button, summary, [type=checkbox], [type=radio]"
        self._use(controls, words, lambda control: control.click())

    def type(self, label, text):
        self._use("input, textarea", label, lambda field: field.send_keys(text))

    def attach(self, file):
        self.once("document.querySelector('[type=file]')").send_keys(str(file))

    def value(self, label):
        return self._use("input, textarea", label, lambda field: field.get_property("value"))

    def sees(self, words, within="body"):
        shown = "document.querySelector(arguments[0])?.innerText.includes(arguments[1])"
        self.once(shown, within, words)
        assert self.once(FAULTS) == {"error": None, "overflow": 0}

    def sees_photo(self):
        """The size of the page's first picture, once it has loaded."""
        return self.once("""[...document.querySelectorAll("main img")]
            .map((it) => [it.naturalWidth, it.naturalHeight]).find(([width]) => width)""")

    def download(self, words):
        """What a link would save. WebKit's window for that cannot be driven."""
        address = self._use("a[download]", words, lambda link: link.get_property("href"))
        return self.run("return fetch(arguments[0]).then((reply) => reply.text())", address)

    def leave_and_come_back(self):
        """By Back, which may bring the page out of the browser's cache as it was left."""
        address = self.run("return location.href")
        self.tap("Events")
        self.once("location.href !== arguments[0] && document.readyState === 'complete'", address)
        self.run("history.back()")
        self.once("location.href === arguments[0] && document.readyState === 'complete'", address)

    def once(self, expression, *arguments):
        """The value of a JavaScript expression, once it is true."""
        script = f"{KEEP_ERRORS} return {expression}"
        return self._retry(lambda: self.run(script, *arguments), expression, *arguments)

    def _use(self, selector, words, action):
        def attempt():
            element = self.run(KEEP_ERRORS + FIND, selector, words)
            return element and [action(element)]

        return self._retry(attempt, selector, words)[0]

    def _retry(self, attempt, *wanted):
        def attempt_quietly():
            with suppress(*DRIVER_ERRORS):  # the page may be on its way out, or be redrawn
                return attempt()

        with suppress(TimeoutError):
            return eventually(attempt_quietly, PATIENCE)
        result = attempt()  # so that a driver's lasting error is the one reported
        assert result, f"Waited for {wanted} on:\n{self.run('return document.body.innerText')}"
        return result
