"""Firefox and WebKit as Debian packs them. Playwright only drives its own builds of those two."""

import math
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

# Each program that an engine needs, under any of its names.
PROGRAMS = {
    "Firefox": [("firefox-esr", "firefox"), ("geckodriver",)],
    "WebKit": [("WebKitWebDriver",), ("Xvfb",)],
}
WINDOW = (500, 900)  # neither browser's window goes much narrower

# WebDriver cannot read the console of either browser, so the page keeps its own list.
WATCH_ERRORS = """
  if (window.faults) return;
  const note = (text) => (sessionStorage.faults = (sessionStorage.faults ?? "") + text + "\\n");
  window.faults = true;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
CENTRE_ON = """
  arguments[0].scrollIntoView({ block: "center" });
  const { x, y, width, height } = arguments[0].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
"""


def _find(names):
    return next(filter(None, map(shutil.which, names)), None)


def missing(engine):
    return [names[-1] for names in PROGRAMS[engine] if not _find(names)]


@contextmanager
def _display():
    """A screen for WebKit, which has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _firefox(environment, _stack):
    options = webdriver.FirefoxOptions()
    options.binary_location, driver = map(_find, PROGRAMS["Firefox"])
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    # Firefox calls its maker's services by itself. With no proxy and no names, it cannot.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


def _webkit(environment, stack):
    environment |= {
        "DISPLAY": stack.enter_context(_display()),
        "GDK_BACKEND": "x11",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # without a graphics card, it is much slower
    }
    service = WebKitService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def launch(engine, home):
    """A browser with nothing stored, which keeps its files under `home`."""
    home.mkdir()
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    with ExitStack() as stack:
        driver = {"Firefox": _firefox, "WebKit": _webkit}[engine](environment, stack)
        stack.callback(driver.quit)
        driver.command_executor.client_config.timeout = 60  # for WebKit, there is none by default
        driver.set_page_load_timeout(30)
        driver.set_window_size(*WINDOW)
        yield Guest(driver)


class Guest:
    """What `Person` is in Chromium. Every step waits, since selenium itself does not."""

    def __init__(self, driver):
        self.driver = driver
        self.tapped_place, self.tapped_at = (0, 0), 0

    def until(self, condition, wanted):
        passing = (
            exceptions.StaleElementReferenceException,
            exceptions.ElementClickInterceptedException,
            exceptions.ElementNotInteractableException,
            exceptions.JavascriptException,  # a page that is being left
        )
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.05, ignored_exceptions=passing)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"waited for {wanted}; {self.errors}\n{shown}") from None

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    @property
    def path(self):
        return urlsplit(self.driver.current_url).path

    @property
    def errors(self):
        return self.run("return sessionStorage.faults ?? ''").splitlines()

    def open(self, url):
        self.driver.get(url)
        self.run(WATCH_ERRORS)

    def _shown(self, selector, text):
        return self.run(
            """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)].find((one) =>
                one.getClientRects().length && one.textContent.includes(text)) ?? null""",
            selector,
            text,
        )

    def see(self, selector, text=""):
        return self.until(lambda: self._shown(selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        def clicked():
            target = self._shown(f":is({selector}):not([aria-disabled=true])", text)
            if not target or self.run("return document.readyState") != "complete":
                return False
            place = self.run(CENTRE_ON, target)
            # The page ignores the second half of a double tap, and no person is that quick.
            if math.dist(place, self.tapped_place) < 32 and time.monotonic() < self.tapped_at + 0.6:
                return False
            target.click()
            self.tapped_place, self.tapped_at = place, time.monotonic()
            return True

        self.until(clicked, f"a tap on {selector} {text}")

    def tap(self, words):
        """A link or a button of the open dialog, or else of the page."""
        self.click(":is(dialog[open], body:not(:has(dialog[open]))) :is(a, button)", words)

    def type(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def pick(self, name, value):
        self.click(f'label:has(input[name="{name}"][value="{value}"])')

    def confirm(self):
        version = int(self.driver.find_element(By.ID, "board").get_attribute("data-version"))
        self.click("dialog [data-confirm]")
        self.expect_board(version=version + 1)
        self.see("body:not(:has(dialog[open]))")

    @contextmanager
    def holding(self, selector):
        """A slow tap: the press comes before the block, and the release after it."""
        ActionChains(self.driver).click_and_hold(self.see(selector)).perform()
        yield
        ActionChains(self.driver).release().perform()

    def shared_link(self):
        link = self.see("dialog input[readonly]").get_attribute("value")
        self.click("dialog .heading [data-close]")
        return link

    def expect_board(self, **data):
        marks = "".join(f'[data-{name}="{value}"]' for name, value in data.items())
        self.see(f"body:has(#board{marks}):has(#link[data-state=live])")
        self.run(WATCH_ERRORS)
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")
