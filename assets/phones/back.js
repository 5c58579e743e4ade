// Keeps the browser's Back within the page, by giving it entries of the page's own to go back to.
// Back skips an entry that was added without a tap, or since the last Back. So each of a guest's first taps adds one,
// and after a Back the page goes forward again, which adds none.
/* exported keepBackWithinPage */
"use strict";

const HISTORY_ENTRIES = 3; // for a guest who presses Back several times, quickly

/** @param {() => void} onBack */
function keepBackWithinPage(onBack) {
  /** @returns {number} */
  const depth = () => (history.state && history.state.depth) || 0;
  let deepest = depth(); // a reload keeps the entries
  if ("scrollRestoration" in history) history.scrollRestoration = "manual";
  const addEntry = () => {
    if (deepest < HISTORY_ENTRIES && depth() === deepest) history.pushState({ depth: ++deepest }, "");
  };
  document.addEventListener("click", addEntry, true);
  document.addEventListener("touchend", (event) => event.defaultPrevented && addEntry()); // a cup sends no click
  window.addEventListener("popstate", () => {
    deepest = Math.max(deepest, depth());
    if (depth() === deepest) return;
    history.go(deepest - depth());
    onBack();
  });
}
