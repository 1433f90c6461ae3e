import { settingsHoldings } from "../shared/page/preferences";
import type { Holdings } from "../shared/store/holdings";
import { pairingHoldings } from "../shared/store/pairing";
import { solitaireHoldings } from "../solitaire/stored/holdings";
import { tableHoldings } from "../table/stored/holdings";

/** Every page loads these, so they must not import an engine or anything that draws. */
export const holdings: Holdings[] = [solitaireHoldings, tableHoldings, settingsHoldings, pairingHoldings];
