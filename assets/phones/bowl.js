// Runs the bowl on the screen: it starts and stops the dice as the taps and the app's screens say, and sounds them.
/* global Tumble, COS_TILT, faceTexture, paintDice, sound */
/* exported Bowl */
"use strict";

const DICE_IN_A_THROW = 6;
const LONGEST_FRAME = 0.25; // seconds
const MOST_CANVAS_PIXELS = 1100; // across; more would slow an old tablet

class Bowl {
  /** @param {() => void} onRest */
  constructor(onRest) {
    this.onRest = onRest;
    /** @type {"resting" | "tumbling" | "settling"} */
    this.phase = "resting";
    this.lying = new Tumble([]); // the last throw, to which the dice go back if a tap comes to nothing
    this.moving = this.lying;
    /** @type {Cup | null} the one whose dice are `lying` */
    this.cup = null;
    this.position = ""; // the one before the throw
    this.isOwnThrow = false; // only the phone that was tapped sounds, or a whole table's would
    /** @type {Map<string, Texture | undefined>} by the address of the face's picture */
    this.textures = new Map();
    this.frameRequest = 0;
    this.lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  }

  /**
   * @param {Cup | null} cup the bowl of the app's newest screen, if it has one
   * @param {string} position
   * @param {"" | "here" | "elsewhere"} thrown where the dice were thrown, if they are tumbling
   */
  follow(cup, position, thrown) {
    if (this.phase === "settling") return;
    if (!cup) {
      this.phase = "resting";
      this.cup = null;
      return;
    }
    cup.faces.forEach((address) => this.load(address));
    sound.prepare();
    const faces = cup.button.pictures.map((address) => cup.faces.indexOf(address)).filter((face) => face >= 0);
    if (thrown) {
      this.cup = this.cup || cup;
      if (this.phase === "resting") this.toss(thrown === "here");
      return;
    }
    if (this.phase === "tumbling" && position !== this.position && faces.length) {
      this.phase = "settling";
      this.moving.settle(faces);
      this.lying = this.moving;
    } else {
      this.phase = "resting";
      if (faces.join() !== this.lying.dice.map((die) => die.face).join()) this.lying = new Tumble(faces);
    }
    this.cup = cup;
    this.position = position;
  }

  /** @param {string} address */
  load(address) {
    if (this.textures.has(address)) return;
    this.textures.set(address, undefined);
    const image = new Image();
    image.onerror = () => this.textures.delete(address); // the next screen asks again
    image.onload = () => {
      this.textures.set(address, faceTexture(image));
      this.paint();
    };
    image.src = address;
  }

  /** @param {boolean} isOwnThrow */
  toss(isOwnThrow) {
    this.phase = "tumbling";
    this.isOwnThrow = isOwnThrow;
    this.moving = this.lying.tossed(DICE_IN_A_THROW);
    if (isOwnThrow) this.moving.onHit = (what, strength) => sound.hit(what, strength);
    this.moving.run(1 / 60); // so that they have moved in the very first frame
    cancelAnimationFrame(this.frameRequest);
    this.animate(performance.now());
  }

  /** @param {number} last the time of the last frame */
  animate(last) {
    this.frameRequest = requestAnimationFrame(() => {
      if (this.phase === "resting") return;
      const now = performance.now();
      this.moving.run(Math.min(LONGEST_FRAME, (now - last) / 1000));
      if (!this.moving.isAtRest) {
        this.paint();
        this.animate(now);
        return;
      }
      this.phase = "resting";
      if (this.isOwnThrow && this.cup) sound.cheer(this.cup.cheer);
      this.onRest();
    });
  }

  /** Make the bowl as large as its place on the page. */
  fit() {
    const canvas = document.querySelector("canvas");
    const dish = canvas && canvas.parentElement;
    if (!canvas || !dish || !dish.parentElement) return;
    const room = dish.parentElement.getBoundingClientRect();
    const width = Math.floor(Math.min(room.width, room.height / COS_TILT));
    dish.style.width = width + "px";
    dish.style.height = Math.round(width * COS_TILT) + "px";
    const pixels = Math.min(MOST_CANVAS_PIXELS, Math.round(width * devicePixelRatio));
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    this.paint();
  }

  /** With reduced motion, the bowl is empty from the tap until the dice lie still. */
  paint() {
    const canvas = document.querySelector("canvas");
    if (!canvas || !this.cup) return;
    const textures = this.cup.faces.map((address) => this.textures.get(address));
    if (this.phase === "resting") paintDice(canvas, this.lying.dice, textures, this.cup.scoring);
    else paintDice(canvas, this.lessMotion.matches ? [] : this.moving.dice, textures, 0);
  }
}
