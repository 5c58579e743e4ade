// Makes the elements of a screen from the app's blocks, and from what the guest has entered so far.
/* global element, words, picture, pictures, plainButton, keyed, drawSeatList */
/* exported drawBlock, drawButton, drawButtons, buttonsOf */
"use strict";

const SWIPE_PIXELS = 30; // a shorter movement is a tap
const HARDEST_SWIPE = 5; // pixels a millisecond
const SWIPE_WINDOW = 90; // the last milliseconds of a swipe give its speed

/** Return every button of a screen but the seats of a list. @param {State} state */
function buttonsOf(state) {
  let buttons = state.menu ? [state.menu] : [];
  state.blocks.forEach((block) => {
    if ("buttons" in block) buttons = buttons.concat(block.buttons);
    if ("button" in block) buttons.push(block.button);
  });
  return buttons;
}

/** @param {Button} button */
function label(button) {
  const parts = [words("b", "fit", button.text), words("small", "fit", button.detail)];
  return button.text || button.detail ? element("span", "label", parts) : null;
}

/** @param {Button} button */
function buttonClass(button) {
  return "button " + button.tone + (button.advised ? " advised" : "");
}

/** @param {Button} button @param {Controls} controls @param {boolean} [hidesWords] */
function drawButton(button, controls, hidesWords) {
  const unanswered = controls.unansweredTaps(button.name);
  const count = unanswered > 1 ? words("b", "count", "×" + unanswered) : null;
  const className = buttonClass(button) + (unanswered ? " pressed" : "");
  const parts = [pictures(button.pictures), hidesWords ? null : label(button), count];
  const made = plainButton(button.name, className, parts, controls.press);
  made.disabled = !button.action;
  if (hidesWords || !button.text) made.setAttribute("aria-label", button.text || button.confirm || button.detail);
  return made;
}

/** @param {Buttons} block @param {Controls} controls */
function drawButtons(block, controls) {
  const buttons = block.buttons.map((button) => drawButton(button, controls, block.layout === "birds"));
  return element("section", "buttons " + block.layout, [words("h2", "", block.title), element("div", "", buttons)]);
}

/** There may be more tiles than a screen has room for, so they open over it. @param {Buttons} block @param {Controls} controls */
function drawTilesOpener(block, controls) {
  const opener = plainButton("tiles", "button dark", [words("b", "", block.title)], controls.openTiles);
  return element("section", "buttons row", [element("div", "", [opener])]);
}

/**
 * Press a cup when the finger lifts, with the energy of its swipe, from 0 to 1. A touch that began while the cup was
 * not ready does nothing, so a finger that rests there cannot throw for the next player.
 * @param {HTMLButtonElement} cup
 * @param {Controls} controls
 */
function followSwipes(cup, controls) {
  /** @type {{x: number, y: number, time: number}[]} */
  let path = [];
  /** @param {TouchEvent} event */
  const note = (event) => {
    const touch = event.changedTouches[0];
    path.push({ x: touch.clientX, y: touch.clientY, time: event.timeStamp });
  };
  cup.addEventListener("touchstart", (event) => {
    path = [];
    if (!controls.isReady(cup)) return;
    note(event);
    cup.classList.add("held");
  });
  cup.addEventListener("touchmove", (event) => {
    event.preventDefault(); // or the page scrolls
    if (path.length) note(event);
  });
  cup.addEventListener("touchcancel", () => cup.classList.remove("held"));
  cup.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault(); // or a click follows
    cup.classList.remove("held");
    if (!path.length) return;
    note(event);
    const end = path[path.length - 1];
    const recent = path.filter((point) => point.time >= end.time - SWIPE_WINDOW)[0];
    const isSwipe = Math.hypot(end.x - path[0].x, end.y - path[0].y) >= SWIPE_PIXELS;
    const speed = Math.hypot(end.x - recent.x, end.y - recent.y) / Math.max(end.time - recent.time, 1);
    path = [];
    controls.press(cup, { energy: isSwipe ? Math.min(speed / HARDEST_SWIPE, 1) : 0 });
  });
}

/** @param {Cup} block @param {string} className @param {Child[]} children @param {Controls} controls */
function cupButton(block, className, children, controls) {
  const made = plainButton(block.button.name, className, children, controls.press);
  made.disabled = !block.button.action || controls.diceAreMoving();
  followSwipes(made, controls);
  return made;
}

/** These dice only leave the phone, and are rolled on the TV. @param {Cup} block @param {Controls} controls */
function drawTray(block, controls) {
  const felt = element("span", "felt", [pictures(block.button.pictures)]);
  const face = element("span", buttonClass(block.button), [label(block.button)]);
  return keyed("tray", cupButton(block, "cup", [felt, face], controls));
}

/** The bowl and the button that names the thrower both throw. `Bowl` draws the dice. @param {Cup} block @param {Controls} controls */
function drawBowl(block, controls) {
  const layers = [element("span", "rays", []), block.vessel && picture(block.vessel), element("canvas", "", [])];
  const bowl = cupButton(block, "bowl", [element("span", "dish", layers)], controls);
  bowl.setAttribute("aria-label", block.button.text);
  const parts = [block.player && pictures([block.player]), label(block.button)];
  const thrower = cupButton(block, buttonClass(block.button) + " thrower", parts, controls);
  return [keyed("bowl", bowl), keyed("thrower", thrower)];
}

/** @param {Result} block */
function drawResult(block) {
  const thrower = block.thrower && element("div", "who", [picture(block.thrower)]);
  const parts = [words("h1", "fit", block.text), thrower, words("p", "fit", block.detail), pictures(block.prizes)];
  return keyed(block.text + block.detail, element("section", block.is_good_news ? "result good" : "result", parts));
}

/** The faces are collected in the form, and sent together. @param {Keypad} block @param {Controls} controls */
function drawKeypad(block, controls) {
  const button = block.button;
  const faces = controls.form.faces;
  const erase = plainButton("erase", "button dark", [block.erase], controls.eraseFace);
  const dice = pictures(faces.map((face) => button.pictures[face - 1]));
  const entered = element("div", "entered", dice ? [dice, erase] : [words("h2", "fit", button.text)]);
  const keys = button.pictures.map((address, index) => {
    const face = index + 1;
    const key = plainButton("face " + face, "key", [picture(address)], (made) => controls.enterFace(made, face));
    key.disabled = !button.action;
    key.setAttribute("aria-label", String(face));
    return key;
  });
  return element("section", "keypad", [entered, element("div", "keys", keys)]);
}

/** @param {NameField} block @param {Controls} controls */
function drawNameField(block, controls) {
  const field = document.createElement("input");
  field.name = field.id = "name";
  field.value = controls.form.name;
  field.maxLength = 120; // the app checks the length, as an input method counts the letters being composed
  field.autocomplete = "off";
  field.spellcheck = false;
  field.setAttribute("autocorrect", "off");
  field.setAttribute("enterkeyhint", "go");
  field.addEventListener("input", (event) => controls.type(field.value, /** @type {InputEvent} */ (event).isComposing));
  field.addEventListener("compositionend", () => controls.type(field.value, false));
  field.addEventListener("keydown", (event) => {
    // Safari ends a composition before the Enter that chose its characters, which it reports with the code 229.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    field.blur(); // which puts the keyboard away
    if (field.nextElementSibling instanceof HTMLButtonElement) field.nextElementSibling.click();
  });
  const title = element("label", "", [block.label]);
  title.setAttribute("for", field.id);
  const row = element("div", "", [keyed(block.value, field), drawButton(block.button, controls)]);
  return element("section", "name", [element("h2", "", [title]), row]);
}

/** @param {Shelf} block */
function drawShelf(block) {
  const items = block.items.map((item) => {
    const count = item.count > 1 ? words("b", "count", "×" + item.count) : null;
    return element("li", "", [picture(item.picture), count, words("span", "", item.label)]);
  });
  const contents = items.length ? element("ul", "", items) : words("p", "", block.empty);
  return element("section", "shelf panel", [words("h2", "fit", block.title), contents]);
}

/** @param {Block} block @param {Controls} controls @returns {HTMLElement[]} */
function drawBlock(block, controls) {
  switch (block.kind) {
    case "Heading": {
      const portrait = block.picture && element("div", "portrait", [picture(block.picture)]);
      const parts = [portrait, words("h1", "fit", block.text), words("p", "", block.detail)];
      return [keyed("heading", element("section", portrait ? "heading tall" : "heading", parts))];
    }
    case "Note": {
      const text = element("div", "", [words("b", "", block.text), words("p", "", block.detail)]);
      return [keyed(block.style, element("section", "note fit " + block.style, [pictures(block.pictures), text]))];
    }
    case "Buttons":
      return [keyed(block.layout, (block.layout === "tiles" ? drawTilesOpener : drawButtons)(block, controls))];
    case "Photo": {
      const photo = block.picture ? picture(block.picture) : element("div", "panel", []); // until it has been drawn
      return [element("section", "photo", [words("p", "", block.hint), photo])];
    }
    case "Result":
      return [drawResult(block)];
    case "Shelf":
      return [keyed("shelf", drawShelf(block))];
    case "Cup":
      return block.faces.length ? drawBowl(block, controls) : [drawTray(block, controls)];
    case "Keypad":
      return [keyed("keypad", drawKeypad(block, controls))];
    case "NameField":
      return [keyed("name", drawNameField(block, controls))];
    case "SeatList":
      return [keyed("seats", drawSeatList(block, controls))];
    default:
      return [];
  }
}
