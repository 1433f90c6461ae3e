import { Segmented } from "../../shared/fields";
import type { GameName } from "../engine/types";
import { gameOptions } from "../game/games";

export function GameTabs({ game, choose }: { game: GameName; choose: (game: GameName) => void }) {
  return (
    <div class="game-tabs">
      <Segmented hideLabel label="Game" value={game} options={gameOptions} onChange={choose} />
    </div>
  );
}
