/** `lost` is for an address that the site does not know. */
export function Welcome({ lost }: { lost?: boolean }) {
  return (
    <div class="welcome">
      <h1>{lost ? "There is no such page" : "One name, two fine card games"}</h1>
      <p>{lost ? "Check the address, or pick a game." : "Free to play, with no signup and no ads."}</p>
    </div>
  );
}
