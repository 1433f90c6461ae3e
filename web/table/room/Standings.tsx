import { Crown } from "lucide-preact";
import { classes } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { Avatar } from "../board/Avatar";
import { Face } from "../board/Face";
import { RankChips } from "../board/Seat";
import { labelOf } from "../phrases";
import { type Playing, rosterIn } from "../session/session";

export function Standings({ state, game }: Playing) {
  const t = useWords();
  const { hands, winners } = game.position;
  const roster = rosterIn(state);
  const scored = !state.practice && state.played > 1;
  const scores = game.result?.scores;
  const order = hands.map((hand, i) => ({ hand, seat: i + 1 })).sort((a, b) => b.hand.sets - a.hand.sets);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{t("results.player")}</th>
          <th scope="col">{t("results.sets")}</th>
          {scored && <th scope="col">{t("results.gamesWon")}</th>}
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
                <bdi>{t(labelOf(roster, seat))}</bdi>
                {winners?.includes(seat) && <Crown size={17} role="img" aria-label={t("results.winner")} />}
              </span>
            </th>
            <td>
              <span class="taken">
                <RankChips ranks={hand.ranks} /> <b>{hand.sets}</b>
              </span>
            </td>
            {scored && (
              <td>
                {t("results.winsOf", { wins: scores?.[seat - 1]?.wins ?? 0, games: scores?.[seat - 1]?.games ?? 0 })}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
