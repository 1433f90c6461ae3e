import "./site-links.css";
import { guidePaths } from "./addresses";
import { sitePath } from "./site";

/** The foot of the home page and of every guide. */
export function SiteLinks({ here }: { here?: string }) {
  const links = [...Object.values(guidePaths), ["privacy/", "Privacy"], ["licences.txt", "Licences"]];
  return (
    <nav class="site-links" aria-label="Rules and more">
      <span class="eyebrow">Rules and strategy</span>
      {links.map(([path, name]) => (
        <a key={path} href={sitePath(path)} aria-current={path === here ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
