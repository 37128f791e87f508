// The plain view: it reloads when its game has changed. Written in ES5, for old browsers.
// It asks first, because a reload that fails leaves the browser's error page, which never tries again.
(function () {
  var EVERY = 3000; // milliseconds
  var board = document.getElementById("board");
  var sheet = document.getElementById("sheet");
  var offline = document.getElementById("offline");

  function poll() {
    var request = new XMLHttpRequest();
    request.open("GET", document.body.dataset.poll + "&shown=" + board.dataset.version);
    request.timeout = 8000;
    request.onloadend = function () {
      var answered = request.getResponseHeader("Yams") && request.status < 500;
      offline.hidden = answered;
      if (answered && (request.status === 200 || request.status === 404)) location.reload();
      setTimeout(poll, EVERY + 1000 * (Number(request.getResponseHeader("Retry-After")) || 0));
    };
    request.send();
  }

  function showNewest() {
    var newest = sheet.querySelector("td.new");
    if (sheet.querySelector(".rounds")) sheet.scrollTop = sheet.scrollHeight;
    if (newest && board.dataset.over === "false") newest.scrollIntoView({ block: "center", inline: "center" });
  }

  var next = board.querySelector("[data-follow]");
  if (next) return location.replace(next.pathname + "/plain" + location.search);
  addEventListener("resize", showNewest);
  showNewest();
  setTimeout(poll, EVERY);
})();
