import icon from "./icon.svg";
import { sitePath } from "./site";

export function Logo({ size = 32 }: { size?: number }) {
  return <img src={sitePath(`assets/${icon.replace("./", "")}`)} width={size} height={size} alt="" />;
}

/** The mark and name, as a link to the home page. */
export function Brand() {
  return (
    <a class="brand" href={sitePath()}>
      <Logo />
      Diplomat
    </a>
  );
}
