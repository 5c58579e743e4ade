// Makes elements, and brings those on the page up to date. All text is set as text, and never as markup.
/* exported element, words, picture, pictures, plainButton, keyed, patchChildren, fitText */
"use strict";

const PICTURE_RETRY_GAP = 2000; // milliseconds
const SHRINK_STEP = 0.92;
const MOST_SHRINK_STEPS = 9;
const SMALLEST_FONT = 13; // pixels
const NARROWEST = 0.55; // of its width, for type that is condensed

/**
 * @param {string} tag
 * @param {string} className
 * @param {Child[]} children those that are empty are left out
 */
function element(tag, className, children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  children.forEach((child) => {
    if (child) made.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
  });
  return made;
}

/** @param {string} tag @param {string} className @param {string} text */
function words(tag, className, text) {
  // Safari keeps Chinese together even across its punctuation, unless an invisible space follows that.
  return text ? element(tag, className, [text.replace(/([，。！？：；、])(?=[^”）」\s])/g, "$1\u200b")]) : null;
}

/** @param {string} address */
function picture(address) {
  const image = new Image();
  image.alt = "";
  image.draggable = false;
  image.onerror = () => {
    setTimeout(() => {
      if (document.body.contains(image)) image.src = address;
    }, PICTURE_RETRY_GAP);
  };
  image.src = address;
  return keyed(address, image);
}

/** @param {string[]} addresses */
function pictures(addresses) {
  return addresses.length ? element("span", "pictures of-" + addresses.length, addresses.map(picture)) : null;
}

/**
 * The button outlasts the screen that it was made for, so `onClick` may rely on nothing but its name.
 * @param {string} name
 * @param {string} className
 * @param {Child[]} children
 * @param {(button: HTMLButtonElement) => void} onClick
 */
function plainButton(name, className, children, onClick) {
  const made = /** @type {HTMLButtonElement} */ (element("button", className, children));
  made.type = "button";
  made.name = name;
  made.addEventListener("click", () => onClick(made));
  return keyed(name, made);
}

/**
 * Give an element the key by which `patchChildren` knows it again.
 * @template {HTMLElement} T @param {string} key @param {T} made
 */
function keyed(key, made) {
  made.setAttribute("data-key", key);
  return made;
}

/** @param {Node} node */
function keyOf(node) {
  return node.nodeName + ((node instanceof Element && node.getAttribute("data-key")) || "");
}

/**
 * Make a parent's children look like `wanted`. An element that is still wanted is changed where it stands, so it keeps
 * the focus, what is being typed in it, and a finger that is on it.
 * @param {Node} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const keys = wanted.map(keyOf);
  let old = parent.firstChild;
  wanted.forEach((made, index) => {
    while (old && keys.indexOf(keyOf(old), index) < 0) old = removeAndGoOn(old);
    if (old && keyOf(old) === keys[index]) {
      patch(old, made);
      old = old.nextSibling;
    } else {
      parent.insertBefore(made, old);
    }
  });
  while (old) old = removeAndGoOn(old);
}

/** @param {ChildNode} node */
function removeAndGoOn(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** A canvas's size and any element's `style` are set once it is on the page, and stay. @param {Node} old @param {Node} made */
function patch(old, made) {
  if (!(old instanceof Element && made instanceof Element)) {
    if (old.nodeValue !== made.nodeValue) old.nodeValue = made.nodeValue;
    return;
  }
  if (old instanceof HTMLCanvasElement) return;
  Array.from(old.attributes).forEach((attribute) => {
    if (attribute.name !== "style" && !made.hasAttribute(attribute.name)) old.removeAttribute(attribute.name);
  });
  Array.from(made.attributes).forEach((attribute) => {
    if (old.getAttribute(attribute.name) !== attribute.value) old.setAttribute(attribute.name, attribute.value);
  });
  patchChildren(old, Array.from(made.childNodes));
}

/** Shrink the type of each element of the class `fit` until it fits, and then condense it, rather than break a word. */
function fitText() {
  /** @param {HTMLElement} box */
  const fontSize = (box) => parseFloat(getComputedStyle(box).fontSize);
  /** Tall letters reach a little beyond their line. @param {HTMLElement} box */
  const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + fontSize(box) / 4;
  let boxes = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".fit")));
  boxes.forEach((box) => (box.style.cssText = ""));
  // All are measured before any is changed, so that each step lays the page out once.
  for (let step = 0; step < MOST_SHRINK_STEPS; step++) {
    boxes = boxes.filter(overflows);
    const sizes = boxes.map(fontSize).map((size) => Math.max(Math.min(size, SMALLEST_FONT), size * SHRINK_STEP));
    boxes.forEach((box, index) => (box.style.fontSize = sizes[index] + "px"));
  }
  const shares = boxes.map((box) => box.clientWidth / box.scrollWidth);
  boxes.forEach((box, index) => {
    if (shares[index] < NARROWEST) {
      box.style.whiteSpace = "pre-line";
      box.style.overflowWrap = "break-word";
    } else if (shares[index] < 1) {
      box.style.transform = `scaleX(${shares[index]})`;
    }
  });
}
