/* Returns what is wrong with the layout of a phone's screen. */
() => {
  const LEAST_TOUCH = 44; // pixels each way, as Apple asks
  const LEAST_GAP = 4; // between two buttons
  const LEAST_FONT = 12;
  const faults = [];
  const root = document.getElementById("question").hidden ? document.body : document.getElementById("question");
  const all = (selector) => Array.from(root.querySelectorAll(selector)).filter((part) => part.getClientRects().length);
  const note = (what, part) => faults.push(what + ": " + (part.name || part.textContent || part.className));
  const scrolledBy = scrollY;
  document.getAnimations().forEach((each) => each.effect.getTiming().iterations < Infinity && each.finish());
  scrollTo(0, 0);

  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  for (const part of all("section, button, img, input")) {
    const box = part.getBoundingClientRect();
    if (box.left < 0 || box.right > innerWidth + 0.5) note("off the side", part);
  }

  // The foot floats over a long page.
  const buttons = all("button").map((button) => [button, button.getBoundingClientRect(), button.closest(".foot")]);
  buttons.forEach(([button, box, foot], index) => {
    if (Math.min(box.width, box.height) < LEAST_TOUCH - 0.5) note("hard to tap", button);
    for (const [other, near, otherFoot] of buttons.slice(0, index)) {
      const gap = Math.max(box.left - near.right, near.left - box.right, box.top - near.bottom, near.top - box.bottom);
      const floats = foot !== otherFoot && !document.body.classList.contains("scoring");
      if (gap < LEAST_GAP - 0.5 && !floats && other.className !== "bowl") note(`touches ${other.name}`, button);
    }
  });
  const urgent = ".lit .cup, .lit .cup ~ * button, .lit .dice button, .with-bowl main button, .scoring main button";
  for (const button of all(urgent)) {
    if (button.getBoundingClientRect().bottom > innerHeight) note("needs scrolling", button);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const boxesOf = (text, start, end) => {
    const range = document.createRange();
    range.setStart(text, start);
    range.setEnd(text, end);
    return Array.from(range.getClientRects()).filter((box) => box.width);
  };
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (!text.data.trim() || !holder.getClientRects().length || holder.closest("header, .count")) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < LEAST_FONT) note("too small", holder);
    // A word is a run of Latin letters, or the walk's long Chinese name.
    for (const word of text.data.matchAll(/[A-Za-z']+|欧阳镕堃珺喆/g)) {
      if (boxesOf(text, word.index, word.index + word[0].length).length > 1) note(`"${word[0]}" is broken`, holder);
    }
    const frame = holder.closest("button, li, section, #question, #connection").getBoundingClientRect();
    const slack = size / 2; // a line's box is taller than its letters
    const isOutside = (box) =>
      box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - slack || box.bottom > frame.bottom + slack;
    if (boxesOf(text, 0, text.length).some(isOutside)) note("overflows", holder);
  }
  scrollTo(0, scrolledBy);
  return faults;
}
