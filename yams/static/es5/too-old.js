// Sends an old browser to a game's plain view, or tells it that it cannot keep score. Written in ES5.
// No browser with :has() and findLast lacks anything else that the pages need. The README has the versions.
(function (page) {
  if ([].findLast && CSS.supports("selector(:has(a))")) return;
  if (page.plain) return location.replace(page.plain + location.search);
  document.getElementById("notice").appendChild(document.createElement("p")).textContent = page.say;
})(document.currentScript.dataset);
