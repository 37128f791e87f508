// Sends an old browser to a game's plain view, or tells it that it cannot keep score. Written in ES5.
// The newest features that the pages use are :has() and findLast, so the test is for those two.
(function (page) {
  if ([].findLast && CSS.supports("selector(:has(a))")) return;
  if (page.plain) return location.replace(page.plain + location.search);
  document.getElementById("notice").appendChild(document.createElement("p")).textContent = page.say;
})(document.currentScript.dataset);
