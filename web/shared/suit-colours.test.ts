import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

type Triple = number[];
const times = (matrix: Triple[], colour: Triple) =>
  matrix.map((row) => row.reduce((sum, weight, i) => sum + weight * (colour[i] ?? 0), 0));
const matrix = (text: string) => text.split(", ").map((row) => row.split(" ").map(Number));

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const sights = {
  usual: matrix("1 0 0, 0 1 0, 0 0 1"),
  deuteranopia: matrix("0.367 0.861 -0.228, 0.28 0.673 0.047, -0.012 0.043 0.969"),
  protanopia: matrix("0.152 1.053 -0.205, 0.115 0.786 0.099, -0.004 -0.048 1.052"),
};

function oklab(hex: string, sight: Triple[]): Triple {
  const linear = [0, 2, 4].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
  const cones = times(matrix("0.412 0.536 0.051, 0.212 0.681 0.107, 0.088 0.282 0.63"), times(sight, linear));
  return times(matrix("0.21 0.794 -0.004, 1.978 -2.429 0.451, 0.026 0.783 -0.809"), cones.map(Math.cbrt));
}

test.each(Object.entries(sights))("the four-colour deck has four colours to %s sight", (_, sight) => {
  const tokens = readFileSync(new URL("styles/tokens.css", import.meta.url), "utf8");
  const deck = tokens.match(/four-colour"\] \{([^}]*)/)?.[1] ?? "";
  const colours = [...deck.matchAll(/#(\w{6})/g)].map(([, hex = ""]) => oklab(hex, sight));
  expect(colours).toHaveLength(4);
  const distances = colours.flatMap((a, i) =>
    colours.slice(0, i).map((b) => Math.hypot(...a.map((value, axis) => value - (b[axis] ?? 0)))),
  );
  // A plain red and green come to about 0.09, and look alike.
  expect(Math.min(...distances)).toBeGreaterThan(0.15);
});
