import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

export type ButtonProps = Omit<ComponentProps<"button">, "class" | "size" | "icon"> & {
  variant?: "primary" | "secondary" | "ghost" | "danger";
  size?: "small" | "large";
  icon?: LucideIcon;
  class?: string;
};

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** A link takes the same look with class="button primary". */
export function Button({ variant, size, icon: Icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", variant, size, extra)} {...rest}>
      {Icon && <Icon size={size === "small" ? 16 : 19} aria-hidden="true" />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button variant="ghost" class={classes("icon-only", extra)} aria-label={label} title={label} {...rest} />;
}
