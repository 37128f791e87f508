// Nobody can scroll a television, so the plain view's text is as large as still fits. Written in ES5.
(function () {
  var root = document.documentElement;
  // In pixels. Below these, scrolling is better than shrinking.
  var SMALLEST = { "--text": 14, "--numbers": 10, "--names": 11 };

  function all(selector) {
    return [].slice.call(document.querySelectorAll(selector));
  }

  // A list of rounds has no end, so it is left to scroll.
  function tooLarge() {
    return all("main").some(overflowsSideways) || all("main, #sheet, .panes").some(function (box) {
      return box.scrollHeight > box.clientHeight + 1 && !(box.id === "sheet" && box.querySelector(".rounds"));
    });
  }

  function overflowsSideways(box) {
    return box.scrollWidth > box.clientWidth;
  }

  function tooWide() {
    return all("#sheet, .tabs, .panes").some(overflowsSideways);
  }

  function set(name, size) {
    root.style.setProperty(name, size + "px");
  }

  // Each try lays the page out again, which is slow on a television, so the range is halved each time.
  function shrink(name, size, overflows) {
    set(name, size);
    if (size <= SMALLEST[name] || !overflows(size)) return size;
    var fits = SMALLEST[name];
    while (size > fits * 1.05) {
      var middle = Math.sqrt(size * fits);
      set(name, middle);
      if (overflows(middle)) size = middle;
      else fits = middle;
    }
    set(name, fits);
    return fits;
  }

  function fit() {
    for (var name in SMALLEST) root.style.removeProperty(name);
    var text = shrink("--text", parseFloat(getComputedStyle(root).fontSize), tooLarge);
    // Numbers are sized first, so that a long name does not make them small.
    var shortenedAt = Math.max(text * 0.5, SMALLEST["--names"]);
    set("--names", shortenedAt);
    shrink("--numbers", text, tooWide);
    shrink("--names", text * 1.15, function (size) {
      return tooWide() || (size > shortenedAt && all("#sheet .cut").some(overflowsSideways));
    });
  }

  addEventListener("resize", fit);
  fit();
})();
