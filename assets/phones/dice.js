// Paints dice on a canvas, with the camera and the lamp of the TV's bowl. The camera has no perspective, so each face
// is its picture under a plain transform.
/* global BOWL, CORNER_RADIUS, faceNormal, dot */
/* exported COS_TILT, faceTexture, paintDice */
"use strict";

const CAMERA_TILT = 0.3; // radians from straight down
const COS_TILT = Math.cos(CAMERA_TILT);
const SIN_TILT = Math.sin(CAMERA_TILT);
const TO_CAMERA = [0, SIN_TILT, COS_TILT];
const TO_LAMP = [-0.36, -0.22, 0.9];
const GROWTH_WITH_HEIGHT = 0.13; // a die in the air is nearer the eye
const TEXTURE_PIXELS = 160;

/** @param {Vector} vector */
const onScreen = (vector) => [vector[0], vector[1] * COS_TILT - vector[2] * SIN_TILT];

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Return a face in the light and in the shade. Its edges fade out, to blend into the die's rounded body.
 * @param {HTMLImageElement} image
 * @returns {Texture}
 */
function faceTexture(image) {
  const lit = document.createElement("canvas");
  const shaded = document.createElement("canvas");
  [lit, shaded].forEach((canvas) => {
    canvas.width = canvas.height = TEXTURE_PIXELS;
    const pen = penOf(canvas);
    pen.scale(TEXTURE_PIXELS, TEXTURE_PIXELS);
    pen.drawImage(image, 0, 0, 1, 1);
    pen.fillStyle = "rgba(70, 48, 24, 0.5)";
    if (canvas === shaded) pen.fillRect(0, 0, 1, 1);
    pen.globalCompositeOperation = "destination-in";
    [pen.createLinearGradient(0, 0, 1, 0), pen.createLinearGradient(0, 0, 0, 1)].forEach((fade) => {
      [0.05, 0.95].forEach((place) => fade.addColorStop(place, "rgba(0, 0, 0, 0)"));
      [0.15, 0.85].forEach((place) => fade.addColorStop(place, "#000"));
      pen.fillStyle = fade;
      pen.fillRect(0, 0, 1, 1);
    });
  });
  return { lit: lit, shaded: shaded };
}

/**
 * The bowl's rim is centred on the canvas, and is as wide as it.
 * @param {HTMLCanvasElement} canvas
 * @param {Die[]} dice
 * @param {(Texture | undefined)[]} textures of the faces that have been loaded
 * @param {number} glowing how many of the first dice glow
 */
function paintDice(canvas, dice, textures, glowing) {
  const pen = penOf(canvas);
  const edge = canvas.width / (2 * BOWL.radius);
  /** @param {Vector} point @param {number} size @param {() => void} paint */
  const paintAt = (point, size, paint) => {
    const place = onScreen([point[0], point[1], point[2] - BOWL.depth]);
    pen.save();
    pen.translate(canvas.width / 2 + place[0] * edge, canvas.height / 2 + place[1] * edge);
    pen.scale(edge * size, edge * size);
    paint();
    pen.restore();
  };
  pen.clearRect(0, 0, canvas.width, canvas.height);
  dice.slice(0, glowing).forEach((die) => paintAt([die.x, die.y, 0.4], 1.15, () => paintBlur(pen, "255, 176, 20", 1)));
  dice.forEach((die) => {
    const under = [die.x + 0.1 + 0.15 * die.hop, die.y + 0.05 + 0.13 * die.hop, die.ground + 0.1];
    paintAt(under, 0.82 + 0.15 * die.hop, () => paintBlur(pen, "24, 34, 58", 0.6 / (1 + 1.5 * die.hop)));
  });
  /** @param {Die} die */
  const nearness = (die) => dot([die.x, die.y, die.z], TO_CAMERA);
  dice.slice().sort((a, b) => nearness(a) - nearness(b)).forEach((die) => {
    paintAt([die.x, die.y, die.z], 1 + GROWTH_WITH_HEIGHT * die.hop, () => {
      paintBody(pen, die);
      textures.forEach((texture, face) => texture && paintFace(pen, die, face, texture));
    });
  });
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour its red, green and blue @param {number} opacity */
function paintBlur(pen, colour, opacity) {
  const blur = pen.createRadialGradient(0, 0, 0.5, 0, 0, 1);
  blur.addColorStop(0, `rgba(${colour}, ${opacity})`);
  blur.addColorStop(0.5, `rgba(${colour}, ${opacity * 0.4})`);
  blur.addColorStop(1, `rgba(${colour}, 0)`);
  pen.fillStyle = blur;
  pen.fillRect(-1, -1, 2, 2);
}

/** A rounded cube's outline is that of a smaller, sharp one, drawn with a thick, round pen. @param {CanvasRenderingContext2D} pen @param {Die} die */
function paintBody(pen, die) {
  // The sharp cube's outline runs along its three axes in the order of their slopes, and back along them again.
  const sides = die.axes.map(onScreen).map((side) => side.map((part) => part * (1 - 2 * CORNER_RADIUS) * (side[1] < 0 ? -1 : 1)));
  sides.sort((a, b) => Math.atan2(Math.abs(a[1]), a[0]) - Math.atan2(Math.abs(b[1]), b[0]));
  let corner = [0, 1].map((index) => -(sides[0][index] + sides[1][index] + sides[2][index]) / 2);
  pen.beginPath();
  [1, -1].forEach((sign) => {
    sides.forEach((side) => {
      corner = [corner[0] + sign * side[0], corner[1] + sign * side[1]];
      pen.lineTo(corner[0], corner[1]);
    });
  });
  pen.closePath();
  pen.lineJoin = "round";
  pen.lineWidth = 2 * CORNER_RADIUS + 0.025;
  pen.strokeStyle = "rgba(84, 62, 36, 0.55)";
  pen.stroke();
  const ivory = pen.createLinearGradient(-0.3, -0.55, 0.3, 0.65);
  ivory.addColorStop(0, "#fffef6");
  ivory.addColorStop(0.55, "#efe2c4");
  ivory.addColorStop(1, "#b9a37a");
  pen.lineWidth = 2 * CORNER_RADIUS;
  pen.fillStyle = pen.strokeStyle = ivory;
  pen.fill();
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Die} die @param {number} face @param {Texture} texture */
function paintFace(pen, die, face, texture) {
  const normal = faceNormal(die, face);
  const facing = dot(normal, TO_CAMERA);
  if (facing < 0.03) return;
  const axis = Math.min(face, 5 - face);
  const across = onScreen(die.axes[(axis + 1) % 3]);
  const down = onScreen(die.axes[(axis + 2) % 3]);
  const centre = onScreen(normal);
  pen.save();
  pen.transform(across[0], across[1], down[0], down[1], 0.48 * centre[0], 0.48 * centre[1]);
  pen.drawImage(texture.lit, -0.5, -0.5, 1, 1);
  pen.globalAlpha = Math.max(0, Math.min(1, 0.7 * (0.88 - dot(normal, TO_LAMP))));
  pen.drawImage(texture.shaded, -0.5, -0.5, 1, 1);
  pen.restore();
}
