import { Crown } from "lucide-preact";
import { classes } from "../../shared/Button";
import { Avatar } from "../board/Avatar";
import { Face } from "../board/Face";
import { RankChips } from "../board/Seat";
import { type Playing, rosterIn } from "../session/session";
import { nameOf } from "../words";

export function Standings({ state, game }: Playing) {
  const { hands, winners } = game.position;
  const roster = rosterIn(state);
  const scored = !state.practice && state.played > 1;
  const scores = game.result?.scores;
  const order = hands.map((hand, i) => ({ hand, seat: i + 1 })).sort((a, b) => b.hand.sets - a.hand.sets);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Sets</th>
          {scored && <th scope="col">Games won</th>}
        </tr>
      </thead>
      <tbody>
        {order.map(({ hand, seat }) => (
          <tr key={seat} class={classes(winners?.includes(seat) && "winner")}>
            <th scope="row">
              <span class="who">
                {game.result?.bots[seat - 1] ? (
                  <Face seat={seat} name={roster.names[seat - 1] ?? ""} level={game.result.bots[seat - 1]} />
                ) : (
                  <Avatar seat={seat} name={roster.names[seat - 1]} />
                )}
                <bdi>{nameOf(roster, seat)}</bdi>
                {winners?.includes(seat) && <Crown size={17} role="img" aria-label="Winner" />}
              </span>
            </th>
            <td>
              <span class="taken">
                <RankChips ranks={hand.ranks} /> <b>{hand.sets}</b>
              </span>
            </td>
            {scored && (
              <td>
                {scores?.[seat - 1]?.wins} of {scores?.[seat - 1]?.games ?? 0}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
