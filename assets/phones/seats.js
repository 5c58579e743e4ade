// Draws the list of seats. Typing narrows it, and a long one is folded into its tables.
/* global element, words, pictures, plainButton, keyed */
/* exported drawSeatList */
"use strict";

const MOST_SEATS_UNFOLDED = 40;

/** Case, accents, spaces and the width of letters make no difference. @param {string} text */
function simplified(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f\s]/g, "").toLowerCase();
}

/** Return the tables that have a name with `typed` in it, each with those seats. @param {SeatList} block @param {string} typed */
function narrowed(block, typed) {
  const sought = simplified(typed);
  /** @param {ListedSeat} seat */
  const matches = (seat) => [seat[1], seat[2]].some((name) => simplified(name).indexOf(sought) >= 0);
  const tables = block.tables.map((table, index) => ({ index: index, title: table[0], seats: table[1].filter(matches) }));
  return tables.filter((table) => table.seats.length);
}

/** @param {ListedSeat} seat @param {SeatList} block @param {Controls} controls */
function drawSeat(seat, block, controls) {
  const name = "seat " + seat[0];
  const className = "button ivory" + (seat[4] ? " taken" : "") + (controls.unansweredTaps(name) ? " pressed" : "");
  const parts = [pictures([block.birds[seat[3]]]), element("span", "label", [words("b", "fit", seat[1])])];
  return plainButton(name, className, parts, controls.press);
}

/** @param {SeatList} block @param {Controls} controls */
function drawSeatList(block, controls) {
  const form = controls.form;
  let typed = form.name;
  let tables = narrowed(block, typed);
  if (!tables.length && form.name !== form.finishedName) {
    typed = form.finishedName; // the rest is pinyin, which will become characters
    tables = narrowed(block, typed);
  }
  const count = tables.reduce((sum, table) => sum + table.seats.length, 0);
  const isFolded = !typed.trim() && tables.length > 1 && count > MOST_SEATS_UNFOLDED;
  const sections = tables.map((table) => {
    const isOpen = !isFolded || table.index === form.openTable;
    const seats = isOpen ? element("div", "", table.seats.map((seat) => drawSeat(seat, block, controls))) : null;
    let title = words("h2", "", table.title);
    if (isFolded) {
      const parts = [element("span", "label", [words("b", "fit", table.title)])];
      title = plainButton("table " + table.index, "button dark", parts, (made) => controls.unfold(made, table.index));
      title.setAttribute("aria-expanded", String(isOpen));
    }
    return keyed(String(table.index), element("div", "buttons pairs" + (isOpen ? " open" : ""), [title, seats]));
  });
  return element("section", "seats", sections.length ? sections : [words("p", "", block.nobody)]);
}
