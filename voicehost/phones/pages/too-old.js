// Tells a browser that can't run the pages why. It keeps to ES5, which any browser can read.

(function () {
  var able = window.CSS && CSS.supports("width", "max(1px, 2px)") && matchMedia("all").addEventListener;
  document.getElementById("too-old").hidden = Boolean(able);
})();
