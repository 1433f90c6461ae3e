import icon from "./icon.svg";

export function Logo({ size = 32 }: { size?: number }) {
  return <img src={new URL(icon, import.meta.url).href} width={size} height={size} alt="" />;
}

/** The mark and name, as a link to the home page. */
export function Brand() {
  return (
    <a class="brand" href="/">
      <Logo />
      Diplomat
    </a>
  );
}
