import { Segmented } from "../../shared/fields";
import { useWords } from "../../shared/words";
import { type GameName, gameNames } from "../engine/types";
import { games } from "../game/games";

export function GameTabs({ game, choose }: { game: GameName; choose: (game: GameName) => void }) {
  const t = useWords();
  const options = gameNames.map((value) => ({ value, label: t(games[value].title) }));
  return (
    <div class="game-tabs">
      <Segmented hideLabel label={t("solBoard.game")} value={game} options={options} onChange={choose} />
    </div>
  );
}
