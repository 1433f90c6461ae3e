type Sprig = [colour: string, path: string];

/** Petals or leaves round a centre. They spread over that share of a circle, evenly about the top. */
function whorl(
  count: number,
  [x, y]: [number, number],
  inner: number,
  outer: number,
  spread: number,
  round: boolean,
): string {
  const at = (part: number, radius: number) => {
    const angle = 2 * Math.PI * spread * (part / count - 0.5);
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  };
  const leaves = Array.from({ length: count }, (_, i) =>
    round
      ? `C${at(i - 0.1, outer)} ${at(i + 1.1, outer)} ${at(i + 1, inner)}`
      : `L${at(i + 0.5, outer)} ${at(i + 1, inner)}`,
  );
  return `M${at(0, inner)}${leaves.join("")}${spread < 1 ? `Q20 5 ${at(0, inner)}` : "z"}`;
}

const flower = (petals: number, x: number, round = true) =>
  `${whorl(petals, [x, 7], 2.6, round ? 9 + 12 / petals : 10, 1, round)}M${x - 2} 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0`;
const thorns = (count: number, length: number) => whorl(count, [20, 20], 17, 17 + length, 0.4, false);
const crown = (lobes: number, height: number) => whorl(lobes, [20, 20], 18, 18 + height, 0.44, true);

/** Each rival is named after a plant, and wears it: a herb, a flower, thorns or a tree's crown, by level. */
export const sprigs: Record<string, Sprig> = {
  Basil: ["#2f8f46", "M20 13C13 14 8 9 9 3c7 0 11 4 11 10c0-7 5-11 12-10c0 7-5 11-12 10z"],
  Clover: ["#2f8f46", "M20 13c-9 3-12-6-4-6c-3-8 11-8 8 0c8 0 5 9-4 6z"],
  Dill: ["#6d9a2b", "M20 14 9 7l1-3 8 6-3-8 3-1 2 8 2-8 3 1-3 8 8-6 1 3z"],
  Fern: ["#1f7a55", "M7 13l5-6 1 3 4-7 1 4 5-6v4l7-3-3 5 7 1-7 3 3 2z"],
  Hazel: ["#8a5526", "M6 15C6 7 12 4 19 4V1h3v3c7 0 12 4 12 11c-9-4-19-4-28 0z"],
  Ivy: ["#1f6b3c", "M5 17 3 8l7 1 3-7 5 6 7-1-4 7-7-2zM27 14l-2-6 5 1 4-2 2 9-5-3z"],
  Moss: ["#5c8a2e", "M4 17a5 5 0 0 1 4-8a6 6 0 0 1 9-5a6 6 0 0 1 10 1a6 6 0 0 1 7 5a5 5 0 0 1 2 7c-10-7-22-7-32 0z"],
  Rue: ["#d99a12", "M28 9c-7-1-6-8-1-6c1-5 7-3 5 2c6 0 5 7 0 6c0 6-7 4-4-2zM24 11c-5 2-11 1-14-3c5-3 11-2 14 3z"],
  Poppy: ["#d8322b", flower(4, 29)],
  Daisy: ["#fffdf4", flower(9, 11)],
  Tulip: ["#d6428c", "M20 13c-7 0-9-6-8-13l5 4 3-6 3 6 5-4c1 7-1 13-8 13z"],
  Lily: ["#ffe9d6", flower(6, 29, false)],
  Violet: ["#7a52c7", flower(5, 11)],
  Iris: ["#3f62cf", flower(7, 29)],
  Aster: ["#b98ae6", flower(12, 29, false)],
  Rose: ["#c2224e", flower(6, 11)],
  Nettle: ["#3f8f3a", thorns(9, 7)],
  Holly: ["#b8232c", thorns(4, 9)],
  Briar: ["#7b3f6e", thorns(6, 9)],
  Thorn: ["#5d4530", thorns(3, 11)],
  Gorse: ["#e0b016", thorns(11, 6)],
  Pepper: ["#e0561c", thorns(5, 10)],
  Sloe: ["#33407d", thorns(7, 7)],
  Cress: ["#76b043", thorns(13, 5)],
  Oak: ["#2c6b34", crown(5, 9)],
  Rowan: ["#c4531d", crown(7, 7)],
  Elm: ["#8a9a2b", crown(3, 13)],
  Yew: ["#17452f", crown(9, 6)],
  Cedar: ["#2c6a6a", crown(4, 9)],
  Larch: ["#c79a2a", crown(8, 7)],
  Maple: ["#a82a24", crown(5, 11)],
  Birch: ["#d9dccb", crown(6, 8)],
};
