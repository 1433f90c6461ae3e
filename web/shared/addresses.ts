/** Each game's own page, with its rules and strategy. */
export const guidePaths = {
  diplomat: ["diplomat-solitaire/", "Diplomat solitaire"],
  "rows-of-four": ["rows-of-four/", "Rows of Four"],
  "forty-and-eight": ["forty-and-eight/", "Forty and Eight"],
  congress: ["congress/", "Congress"],
  table: ["diplomat-card-game/", "Diplomat at the table"],
  puzzle: ["who-holds-what/", "Who holds what?"],
  print: ["with-real-cards/", "With real cards"],
} as const;
