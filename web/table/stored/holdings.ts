import type { Holdings } from "../../shared/store/holdings";
import { earlierKeys, readEarlierExport } from "./earlier";
import { hosted } from "./hosted";
import { lessonsDone } from "./lessons";
import { drafts, notes, rooms } from "./notes";
import { positions } from "./positions";
import { puzzleWork, solved } from "./puzzles";
import { records, tallies } from "./results";
import { seats } from "./seats";

export const tableHoldings: Holdings = {
  collections: [tallies, records, hosted, seats, solved, puzzleWork, rooms, notes, drafts, positions, lessonsDone],
  earlierKeys,
  readEarlierExport,
};
