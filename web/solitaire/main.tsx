import { CardFace } from "../shared/cards/Card";
import { ranks, suits } from "../shared/cards/names";
import { mount } from "../shared/mount";

mount(
  <main class="row" style={{ "--card-width": "88px" }}>
    {suits.flatMap((suit) => ranks.map((rank) => <CardFace key={rank + suit} card={rank + suit} />))}
  </main>,
);
