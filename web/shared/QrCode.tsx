import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { useWords } from "./words";

export function QrCode({ link }: { link: string }) {
  const t = useWords();
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [link]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("copy.qrCode")}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
