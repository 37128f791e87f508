"""Following a page's links."""

from tests.support.reading import words


def link(page, label):
    found = next(each for each in page.soup.select("main a") if words(each) == label)
    return found["href"].partition("#")[0]
