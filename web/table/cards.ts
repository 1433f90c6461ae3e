import { suits } from "../shared/cards/names";

export const cardsOf = (ranks: Iterable<string>) => [...ranks].flatMap((rank) => suits.map((suit) => rank + suit));
