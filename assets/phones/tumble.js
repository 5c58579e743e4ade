// Moves dice in a bowl. They tumble for as long as the app takes, and then roll over onto the faces that it has sent.
// Lengths are in die edges and times in seconds; x is to the right, y towards the viewer, and z up.
/* exported Tumble, BOWL, CORNER_RADIUS, faceNormal, dot */
"use strict";

const BOWL = { radius: 3.9, floor: 1.9, depth: 1.86, reach: 2.95 }; // a die's centre stays within `reach`
const CORNER_RADIUS = 0.15;
const DIE_SPACING = 1.38; // about a face's diagonal, so that dice at rest do not overlap
const GRAVITY = 75;
const WALL_PULL = 55; // for each edge that a die is beyond the floor
const FLOOR_PULL = 22; // for each edge from the middle, as the floor is slightly hollow
const SWIRL_SPEED = 7.5;
const FRICTION = 7;
const ROLL_OVER_SPEED = 10; // radians a second
const LAST_BOUNCE = 0.3; // the latest, once the faces are known
const SETTLING_TIME = 0.72;
const TIME_STEP = 1 / 120;

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);
/** @param {Vector} a @param {Vector} b */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @param {Vector} a @param {Vector} b */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** Faces are counted from 0, and opposite ones add up to 5. @param {Die} die @param {number} face */
function faceNormal(die, face) {
  return face < 3 ? die.axes[face] : die.axes[5 - face].map((part) => -part);
}

class Die {
  /** @param {number} bearing where it lies, from the middle */
  constructor(bearing) {
    const radius = between(0.5, BOWL.floor);
    this.x = radius * Math.cos(bearing);
    this.y = radius * Math.sin(bearing);
    this.hop = 0; // its height above the porcelain
    this.velocity = [0, 0, 0];
    this.spin = [0, 0, 0];
    this.axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
    this.face = 0; // on which it will rest
    this.bouncesFor = 0; // once it is 0, the die rolls over onto its face
    this.turn([0, 0, 1], between(0, 2 * Math.PI));
  }

  /** The height of the porcelain under it. */
  get ground() {
    const climb = Math.max(0, Math.hypot(this.x, this.y) - BOWL.floor) / (BOWL.radius - BOWL.floor);
    return BOWL.depth * climb * climb;
  }

  /** The height of its centre, which is greater when it stands on an edge or a corner. */
  get z() {
    const upright = this.axes.reduce((sum, axis) => sum + Math.abs(axis[2]), 0);
    return this.ground + this.hop + CORNER_RADIUS + (0.5 - CORNER_RADIUS) * upright;
  }

  /** @param {Vector} about of any length @param {number} angle */
  turn(about, angle) {
    const length = Math.sqrt(dot(about, about));
    if (!length) return;
    const unit = about.map((part) => part / length);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.axes = this.axes.map((axis) => {
      const across = cross(unit, axis);
      const along = dot(unit, axis) * (1 - cos);
      return axis.map((part, index) => part * cos + across[index] * sin + unit[index] * along);
    });
  }

  /** Leap up, and on round the bowl. @param {number} upwards @param {number} swirl a speed, whose sign is the way round */
  bounce(upwards, swirl) {
    const bearing = Math.atan2(this.y, this.x) + Math.PI / 2 + between(-0.9, 0.9);
    const vx = 0.45 * this.velocity[0] + 0.7 * swirl * Math.cos(bearing);
    const vy = 0.45 * this.velocity[1] + 0.7 * swirl * Math.sin(bearing);
    this.velocity = [vx, vy, upwards];
    this.spin = [-2 * vy + between(-6, 6), 2 * vx + between(-6, 6), between(-9, 9)];
  }

  /** Slow down, and tip towards its face. Return whether it has just fallen flat. @param {number} shareLeft of the time to settle */
  rollOver(shareLeft) {
    const slowing = 1 - FRICTION * TIME_STEP;
    const pull = FLOOR_PULL * shareLeft * shareLeft * TIME_STEP;
    this.velocity[0] = slowing * this.velocity[0] - pull * this.x;
    this.velocity[1] = slowing * this.velocity[1] - pull * this.y;
    this.spin = [0, 0, this.spin[2] * slowing];
    const normal = faceNormal(this, this.face);
    const tilt = Math.acos(Math.max(-1, Math.min(1, normal[2])));
    const tip = Math.min(tilt, ROLL_OVER_SPEED * TIME_STEP);
    if (tilt < 1e-4) return false;
    // A die that lies exactly upside down may tip any way.
    const way = normal[0] || normal[1] ? Math.atan2(-normal[1], -normal[0]) : 0;
    this.turn([-Math.sin(way), Math.cos(way), 0], tip);
    this.x += 0.4 * tip * Math.cos(way);
    this.y += 0.4 * tip * Math.sin(way);
    return tip === tilt;
  }
}

class Tumble {
  /** The dice lie at rest on these faces. @param {number[]} faces */
  constructor(faces) {
    this.dice = scattered(faces.length);
    this.swirl = 0;
    this.timeLeft = Infinity; // until they rest
    this.unspentTime = 0;
    /** @type {(what: "bowl" | "die", strength: number) => void} */
    this.onHit = () => {};
    this.settle(faces);
    this.run(SETTLING_TIME + TIME_STEP);
  }

  get isAtRest() {
    return this.timeLeft <= 0;
  }

  /** Return `count` dice that leap from where these lie. @param {number} count */
  tossed(count) {
    const next = new Tumble([]);
    next.dice = scattered(count).map((die, index) => Object.assign(die, this.dice[index]));
    next.swirl = Math.random() < 0.5 ? SWIRL_SPEED : -SWIRL_SPEED;
    next.timeLeft = Infinity;
    next.dice.forEach((die) => {
      die.bouncesFor = Infinity;
      die.bounce(between(10, 16), next.swirl);
    });
    return next;
  }

  /** Have the dice come to rest on these faces. A die that has none has left the bowl. @param {number[]} faces */
  settle(faces) {
    this.timeLeft = SETTLING_TIME;
    this.dice = this.dice.slice(0, faces.length);
    this.dice.forEach((die, index) => {
      die.face = faces[index];
      die.bouncesFor = Math.min(die.bouncesFor, between(0, LAST_BOUNCE));
    });
  }

  /** @param {number} seconds */
  run(seconds) {
    for (this.unspentTime += seconds; this.unspentTime >= TIME_STEP && !this.isAtRest; this.unspentTime -= TIME_STEP) {
      this.timeLeft -= TIME_STEP;
      this.dice.forEach((die, index) => {
        this.move(die);
        this.keepInBowl(die);
        this.dice.slice(0, index).forEach((other) => this.keepApart(die, other));
      });
    }
  }

  /** @param {Die} die */
  move(die) {
    die.bouncesFor = Math.max(0, die.bouncesFor - TIME_STEP);
    if (!die.bouncesFor && die.rollOver(this.timeLeft / SETTLING_TIME)) this.onHit("bowl", 0.25);
    die.turn(die.spin, Math.sqrt(dot(die.spin, die.spin)) * TIME_STEP);
    die.velocity[2] -= GRAVITY * TIME_STEP;
    die.x += die.velocity[0] * TIME_STEP;
    die.y += die.velocity[1] * TIME_STEP;
    die.hop += die.velocity[2] * TIME_STEP;
    if (die.hop > 0) return;
    const impact = -die.velocity[2];
    die.hop = die.velocity[2] = 0;
    if (impact > 3) this.onHit("bowl", Math.min(1, impact / 14));
    if (die.bouncesFor) die.bounce(between(4, 8), this.swirl);
  }

  /** The wall draws a die back to the floor, and the rim stops it. @param {Die} die */
  keepInBowl(die) {
    const radius = Math.hypot(die.x, die.y);
    if (radius <= BOWL.floor) return;
    const outwards = [die.x / radius, die.y / radius, 0];
    let push = WALL_PULL * (radius - BOWL.floor) * TIME_STEP;
    if (radius > BOWL.reach) {
      push += 1.5 * Math.max(0, dot(die.velocity, outwards));
      die.x = outwards[0] * BOWL.reach;
      die.y = outwards[1] * BOWL.reach;
    }
    die.velocity = die.velocity.map((part, index) => part - push * outwards[index]);
  }

  /** @param {Die} die @param {Die} other */
  keepApart(die, other) {
    const distance = Math.hypot(die.x - other.x, die.y - other.y);
    if (distance >= DIE_SPACING || !distance) return;
    const away = [(die.x - other.x) / distance, (die.y - other.y) / distance, 0];
    const closing = Math.max(0, dot(other.velocity, away) - dot(die.velocity, away));
    if (closing > 3) this.onHit("die", Math.min(1, closing / 10));
    [die, other].forEach((each) => {
      const sign = each === die ? 1 : -1;
      each.x += (sign * away[0] * (DIE_SPACING - distance)) / 2;
      each.y += (sign * away[1] * (DIE_SPACING - distance)) / 2;
      each.velocity = each.velocity.map((part, index) => part + sign * 0.75 * closing * away[index]);
    });
  }
}

/** @param {number} count */
function scattered(count) {
  return Array.from({ length: count }, () => new Die(between(0, 2 * Math.PI)));
}
