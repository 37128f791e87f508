"""Waiting for the scripts and fragments that a page fetches after it has opened."""

from tests.support.server import wait_until

# A game's page imports each of these scripts only if it has an element that matches the selector.
LATE_SCRIPTS = {
    "#board[data-seats]:not([data-seats=''])": "seats.js",
    "#seats[data-mine]:not([data-mine=''])": "phone.js",
    "#parts": "parts.js",
    "#earlier": "earlier.js",
    "#dice-tray": "tray.js",
    "#ask-coach": "advice.js",
    "[data-leaves]": "leaving.js",
}


def finish_loading(page):
    """Loads the scripts that a game's page imports late, so that a network fault misses them."""
    page.evaluate("""async () => {
        const pencil = document.querySelector("#pencil-kind")?.dataset.script;
        const keep = new URL("keep.js", document.querySelector("[src$='/game.js']").src);
        for (const script of [pencil, navigator.serviceWorker && keep]) {
            if (script) await import(script);
        }
    }""")


def expect_script(page, name):
    """Waits until the page has fetched a script that it imports late, and has run it."""
    find = "name => performance.getEntries().find((one) => one.name.endsWith(`/${name}`))?.name"
    url = page.wait_for_function(find, arg=name).json_value()
    page.evaluate("async (url) => void (await import(url))", url)


def expect_late_scripts(page):
    """Waits for each script of `LATE_SCRIPTS` that this page needs."""
    for selector, name in LATE_SCRIPTS.items():
        if page.locator(selector).count():
            expect_script(page, name)


def wait_for_replies(page):
    """Waits until no request is pending, and the stylesheets and dialog scripts have loaded."""
    complete = """async () => {
        // An import would run the script, and so hide a page that fails to run it itself.
        for (const { src } of document.querySelectorAll("dialog script[src]")) {
            const link = document.createElement("link");
            Object.assign(link, { rel: "modulepreload", href: src });
            await new Promise((onload, onerror) => {
                document.head.append(Object.assign(link, { onload, onerror }));
            });
            link.remove();
        }
        await new Promise(requestAnimationFrame); // a script may be about to ask for something
        const sheets = [...document.querySelectorAll("link[rel=stylesheet]")];
        const waiting = document.querySelector(".htmx-request, [aria-busy]");
        return !waiting && sheets.every((link) => link.sheet);
    }"""
    wait_until(lambda: page.evaluate(complete))
