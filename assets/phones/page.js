// Shows the screen that the app sends, and sends back what is tapped. The app decides everything.
/* global Link, Taps, Bowl, sound, keepBackWithinPage */
/* global drawBlock, drawButton, drawButtons, buttonsOf, element, plainButton, words, patchChildren, fitText */
"use strict";

const STEADY_TIME = 400; // milliseconds for which a button that has appeared or moved takes no tap
const STEADY_PIXELS = 12; // a shorter move does not count
const DOUBLE_TAP_TIME = 300; // within which a second tap on the same button is ignored

// These are for a page that the app has never answered, and so has not told its language.
/** @type {Record<string, string>} */
const FIRST_WORDS = {
  reconnecting: "正在连接… Connecting…",
  lost: "连不上电视，请检查 Wi-Fi。\nThe TV cannot be reached. Check the Wi-Fi.",
  ended: "请重新扫电视上的二维码。\nScan the code on the TV again.",
  full: "手机太多了，请和别人共用一部。\nThere are too many phones. Share one with somebody.",
};

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {State | null} */
let newest = null;
/** @type {State | null} it lags `newest` while dice come to rest */
let shown = null;
/** @type {Question | null} */
let question = null;
/** @type {WeakMap<Element, number>} when each button last appeared or moved */
const movedAt = new WeakMap();
let lastPress = { name: "", time: -Infinity };

const link = new Link(receive, () => {
  taps.cutOff();
  update();
});
const taps = new Taps(link, update, showRefusal);
const bowl = new Bowl(update);

/** @type {Controls} */
const controls = {
  form: { name: "", finishedName: "", faces: [], openTable: -1 },
  unansweredTaps: (name) => taps.count(name),
  diceAreMoving: () => bowl.phase !== "resting",

  /** A scorer need not wait for the answer to one entry before making the next. */
  isReady(button) {
    const now = performance.now();
    const isDoubleTap = button.name === lastPress.name && now - lastPress.time < DOUBLE_TAP_TIME;
    const isSteady = now - (movedAt.get(button) || -Infinity) >= STEADY_TIME;
    const mustWait = taps.isWaiting && !blockOf(shown, "Keypad");
    return !button.disabled && isSteady && !isDoubleTap && !mustWait && !link.trouble();
  },
  press(button, more) {
    if (controls.isReady(button)) press(button.name, more);
  },
  openTiles(button) {
    const tiles = shown && shown.blocks.find((block) => block.kind === "Buttons" && block.layout === "tiles");
    if (!tiles || tiles.kind !== "Buttons" || !controls.isReady(button)) return;
    question = tiles;
    update();
  },
  enterFace(key, face) {
    const keypad = blockOf(shown, "Keypad");
    if (!keypad || !controls.isReady(key)) return;
    const faces = controls.form.faces;
    faces.push(face);
    if (faces.length >= keypad.count) press(keypad.button.name, { text: faces.join("") });
    else update();
  },
  eraseFace() {
    controls.form.faces.pop();
    update();
  },
  type(name, isComposing) {
    controls.form.name = name;
    if (!isComposing) controls.form.finishedName = name;
    update();
  },
  unfold(button, table) {
    if (!controls.isReady(button)) return;
    lastPress = { name: button.name, time: performance.now() };
    controls.form.openTable = controls.form.openTable === table ? -1 : table;
    update();
    if (button.parentElement) bringIntoView(button.parentElement);
  },
};

/**
 * @template {Block["kind"]} K @param {State | null} state @param {K} kind
 * @returns {Extract<Block, {kind: K}> | null}
 */
function blockOf(state, kind) {
  return /** @type {any} */ ((state && state.blocks.find((block) => block.kind === kind)) || null);
}

/** Return the screen's cup, if its dice tumble on this phone. @param {State | null} state */
function bowlOf(state) {
  const cup = blockOf(state, "Cup");
  return cup && cup.faces.length ? cup : null;
}

/** @param {State | null} state */
function keypadName(state) {
  const keypad = blockOf(state, "Keypad");
  return keypad ? keypad.button.name : "";
}

// From the guest

/** @param {string} name @param {Partial<Tap>} [more] */
function press(name, more) {
  if (!shown) return;
  lastPress = { name: name, time: performance.now() };
  controls.form.faces = [];
  const tap = Object.assign({ button: name, position: shown.position, energy: 0, text: controls.form.name }, more);
  const button = buttonsOf(shown).find((each) => each.name === name);
  if (!button || !button.confirm) return send(tap);
  // While entries are under way, the question would name the wrong one.
  if (!taps.isWaiting) question = { text: button.confirm, tap: tap };
  update();
}

/** @param {Tap} tap */
function send(tap) {
  const cup = bowlOf(shown);
  const isThrow = Boolean(cup && cup.button.name === tap.button);
  if (isThrow) sound.wake();
  vibrate(15);
  taps.add(tap, isThrow || Boolean(blockOf(shown, "Keypad")));
}

/** @param {boolean} isYes */
function answer(isYes) {
  const asked = question;
  question = null;
  if (asked && isYes && "tap" in asked) send(asked.tap);
  else update();
}

function goBack() {
  if (question) return answer(false);
  const button = shown && buttonsOf(shown).find((each) => each.action && /^(back|cancel)$/.test(each.name));
  if (button && !taps.isWaiting && !link.trouble()) press(button.name);
}

/** iPhones have none, and others only once the page has been touched. @param {number | number[]} pattern */
function vibrate(pattern) {
  if (navigator.vibrate && lastPress.name) navigator.vibrate(pattern);
}

// From the app

/** @param {State} state */
function receive(state) {
  const hasMoved = newest !== null && newest.position !== state.position;
  // Half a throw's faces belong to the next player only if this phone entered the throw before.
  if (hasMoved && !taps.queue.length) controls.form.faces = [];
  const asked = question;
  const isStillAsked = asked && "tap" in asked ? buttonsOf(state).some((each) => each.confirm === asked.text) : !hasMoved;
  if (!isStillAsked) question = null;
  newest = state;
  taps.follow(state);
  update();
}

/** Bring the whole page up to date with the app, the link, the taps, the dice and the form. */
function update() {
  showTrouble();
  if (!newest) return;
  const cup = bowlOf(newest);
  const isThrownHere = cup && taps.count(cup.button.name);
  const isThrownElsewhere = cup && cup.is_rolling && !link.trouble();
  bowl.follow(cup, newest.position, isThrownHere ? "here" : isThrownElsewhere ? "elsewhere" : "");
  const last = shown;
  shown = bowl.phase === "settling" && last ? last : newest;
  if (shown.lit && !(last && last.lit)) vibrate([120, 80, 120]);
  renewForm(last, shown);
  const places = placesOfButtons();
  const wasAsking = !part("question").hidden;
  const alarm = document.querySelector(".alarm");
  draw(shown);
  if (last && pageOf(last) !== pageOf(shown)) window.scrollTo(0, 0);
  const newAlarm = document.querySelector(".alarm");
  if (newAlarm && newAlarm !== alarm) bringIntoView(newAlarm);
  const isStillScoring = keypadName(shown) && keypadName(shown) === keypadName(last) && !wasAsking && !question;
  if (!isStillScoring) noteMoves(places);
}

/** Empty the parts of the form whose blocks have gone. @param {State | null} last @param {State} next */
function renewForm(last, next) {
  const form = controls.form;
  const field = blockOf(next, "NameField");
  const lastField = blockOf(last, "NameField");
  if (!field || !lastField || field.value !== lastField.value) form.name = form.finishedName = field ? field.value : "";
  if (keypadName(next) !== keypadName(last)) form.faces = [];
  if (!blockOf(next, "SeatList")) form.openTable = -1;
}

/** It stays the same while a guest scrolls through the seats, or through their prizes. @param {State} state */
function pageOf(state) {
  return state.page || [!state.menu, state.lit].join();
}

/** @param {State} state */
function draw(state) {
  const cup = bowlOf(state);
  const isRolling = controls.diceAreMoving();
  const classes = [
    state.theme,
    state.lit && "lit",
    taps.isWaiting && "waiting",
    blockOf(state, "Keypad") && "scoring",
    cup && "with-bowl",
    isRolling && "rolling",
    cup && cup.cheer && !isRolling && "cheer-" + cup.cheer,
  ];
  document.documentElement.lang = state.language;
  document.title = state.words.title;
  document.body.className = classes.filter(Boolean).join(" ");
  patchChildren(part("menu"), state.menu ? [drawButton(state.menu, controls)] : []);
  const blocks = state.blocks.map((block) => drawBlock(block, controls));
  patchChildren(part("blocks"), blocks.reduce((all, more) => all.concat(more), []));
  patchChildren(part("question"), question ? [drawQuestion(question, state)] : []);
  part("question").hidden = !question;
  fit();
}

function fit() {
  fitText();
  bowl.fit();
}

/** @param {Question} asked @param {State} state */
function drawQuestion(asked, state) {
  /** @param {HTMLButtonElement} button */
  const onClick = (button) => controls.isReady(button) && answer(button.name === "yes");
  const no = plainButton("no", "button dark", [words("b", "", state.words.cancel)], onClick);
  const yes = plainButton("yes", "button gold", [words("b", "", state.words.yes)], onClick);
  const answers = element("section", "buttons row", [element("div", "", [no, "tap" in asked ? yes : null])]);
  return element("div", "panel", ["tap" in asked ? words("p", "", asked.text) : drawButtons(asked, controls), answers]);
}

/** Return the place of each button that a finger can reach. */
function placesOfButtons() {
  const reachable = part("question").hidden ? document.body : part("question");
  /** @type {Map<Element, DOMRect>} */
  const places = new Map();
  Array.from(reachable.querySelectorAll("button:enabled")).forEach((each) => places.set(each, each.getBoundingClientRect()));
  return places;
}

/** A tap on a button that has only just come under the finger was meant for another. @param {Map<Element, DOMRect>} before */
function noteMoves(before) {
  placesOfButtons().forEach((place, button) => {
    const old = before.get(button);
    if (!old || Math.hypot(place.left - old.left, place.top - old.top) > STEADY_PIXELS) {
      movedAt.set(button, performance.now());
    }
  });
}

/** Scroll no further than is needed. @param {Element} target */
function bringIntoView(target) {
  const box = target.getBoundingClientRect();
  window.scrollBy(0, Math.min(box.top, Math.max(0, box.bottom - innerHeight)));
}

function showTrouble() {
  const trouble = link.trouble();
  const said = Object.assign({}, FIRST_WORDS, newest && newest.words);
  const held = trouble !== "ended" && taps.stage === "cut off" ? said.held : "";
  part("connection").hidden = !trouble;
  part("connection").textContent = trouble && [said[trouble], held].filter(Boolean).join("\n");
  document.documentElement.classList.toggle("cut-off", Boolean(trouble));
}

/** Shake the screen, to say that a tap did nothing. */
function showRefusal() {
  part("blocks").classList.add("refused");
  setTimeout(() => part("blocks").classList.remove("refused"), STEADY_TIME);
  vibrate([40, 40, 40]);
}

keepBackWithinPage(goBack);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) link.refresh();
});
window.addEventListener("online", () => link.refresh());
window.addEventListener("pageshow", () => link.refresh()); // on loading, and on coming back to the page
window.addEventListener("resize", fit);
if (document.fonts) document.fonts.load("700 1em Round").then(fit, () => {}); // its letters have other widths
document.addEventListener("touchstart", () => {}); // without a listener, iPhones show no button as pressed
