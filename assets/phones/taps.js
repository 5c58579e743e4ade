// Sends taps one at a time, so that none is lost or doubled. A tap names the position that it was made in, and the app
// refuses it in any other, so it is safe to send one again.
/* global buttonsOf */
/* exported Taps */
"use strict";

const LONGEST_WAIT = 1000; // milliseconds, for the screen that may follow a tap
const LONGEST_MOVE = 5000; // for the position that must follow a move
const LONGEST_HOLD = 10 * 60 * 1000; // of a tap that was cut off
const RESEND_GAP = 300;

class Taps {
  /**
   * @param {Link} link
   * @param {() => void} onChange
   * @param {() => void} onRefusal
   */
  constructor(link, onChange, onRefusal) {
    this.link = link;
    this.onChange = onChange;
    this.onRefusal = onRefusal;
    /** @type {Tap[]} the first is being dealt with, and the others are a scorer's next entries */
    this.queue = [];
    /** @type {"none" | "queued" | "sent" | "taken" | "cut off"} how far the first has got */
    this.stage = "none";
    /** @type {State | null} */
    this.state = null;
    this.isMove = false; // the first should lead to a new position
    this.hasNewState = false; // one has come since the first was sent, or cut off
    this.timer = 0;
  }

  get isWaiting() {
    return this.stage !== "none" && this.stage !== "cut off";
  }

  /** Count a button's taps that are under way. @param {string} name */
  count(name) {
    return this.isWaiting ? this.queue.filter((tap) => tap.button === name).length : 0;
  }

  /** A tap waits for those that are under way, and replaces any that were cut off. @param {Tap} tap @param {boolean} isMove */
  add(tap, isMove) {
    if (this.isWaiting) {
      this.queue.push(tap);
    } else {
      this.queue = [tap];
      this.isMove = isMove;
      this.sendFirst();
    }
    this.onChange();
  }

  /** @param {State} state */
  follow(state) {
    this.state = state;
    this.hasNewState = true;
    this.goOn();
  }

  /** The app may have stopped before it had saved the tap, even if it said that it had taken it. */
  cutOff() {
    if (!this.isWaiting || this.stage === "queued") return;
    this.hasNewState = false;
    this.enter("cut off", LONGEST_HOLD, () => this.clear());
  }

  /** @param {Taps["stage"]} stage @param {number} [patience] @param {() => void} [giveUp] */
  enter(stage, patience, giveUp) {
    this.stage = stage;
    clearTimeout(this.timer);
    if (!giveUp) return;
    this.timer = setTimeout(() => {
      giveUp();
      this.onChange();
    }, patience);
  }

  sendFirst() {
    const tap = this.queue[0];
    this.hasNewState = false;
    this.enter("sent");
    this.link.send(tap, (answer) => {
      if (this.queue[0] !== tap || this.stage !== "sent") return;
      if (answer === "taken") {
        this.enter("taken", this.isMove ? LONGEST_MOVE : LONGEST_WAIT, () => this.finishFirst());
        this.goOn();
      } else {
        if (answer === "refused") this.refuse();
        else this.cutOff();
        setTimeout(() => this.link.refresh(), RESEND_GAP); // the screen may be out of date
      }
      this.onChange();
    });
  }

  /** Take the first tap as far as the newest screen allows. */
  goOn() {
    const tap = this.queue[0];
    const state = this.state;
    if (!tap || !state || !this.hasNewState) return;
    const button = buttonsOf(state).find((each) => each.name === tap.button);
    const isListed = tap.button.startsWith("seat ") && state.blocks.some((block) => block.kind === "SeatList");
    const isOffered = isListed || Boolean(button && button.action);
    const hasMoved = state.position !== tap.position;
    if (this.stage === "queued" && isOffered) {
      tap.position = state.position;
      this.sendFirst();
    } else if (this.stage === "queued" && !button) {
      this.refuse();
    } else if (this.stage === "taken" && (hasMoved || !this.isMove || !button)) {
      this.finishFirst();
    } else if (this.stage === "cut off" && !hasMoved && isOffered) {
      this.sendFirst();
    } else if (this.stage === "cut off" && (!tap.position || (hasMoved && state.position))) {
      this.finishFirst(); // a screen with no position may be that of an app that has yet to open its game again
    }
  }

  finishFirst() {
    this.queue.shift();
    if (!this.queue.length) return this.clear();
    this.hasNewState = true;
    this.enter("queued", LONGEST_MOVE, () => this.refuse());
    this.goOn();
  }

  /** The entries after one that was refused would go to the wrong players, so they go too. */
  refuse() {
    this.clear();
    this.onRefusal();
  }

  clear() {
    this.queue = [];
    this.enter("none");
  }
}
