export interface Highlight {
  index: number;
  name: string;
  says: string;
}

/** A few places in a game to choose from. */
export function Highlights({
  of,
  chosen,
  choose,
}: {
  of: Highlight[];
  chosen: number;
  choose: (index: number) => void;
}) {
  return (
    <div class="highlights">
      {of.map(({ index, name, says }) => (
        <button
          key={name + index}
          type="button"
          class="tile"
          aria-pressed={index === chosen}
          onClick={() => choose(index)}
        >
          <strong>{name}</strong>
          <span class="note">{says}</span>
        </button>
      ))}
    </div>
  );
}
