import { CloudRain, type LucideIcon, Star, TrendingUpDown, TriangleAlert } from "lucide-preact";
import type { Moment, MomentKind } from "../protocol";

export const momentKinds: Record<MomentKind, { heading: string; Icon: LucideIcon }> = {
  turningPoint: { heading: "Turning point", Icon: TrendingUpDown },
  bestPlay: { heading: "Best play", Icon: Star },
  mistake: { heading: "Mistake", Icon: TriangleAlert },
  badLuck: { heading: "Bad luck", Icon: CloudRain },
};

/** A choice is shown as it looked before its answer, and a turning point by its result. */
export const stepOf = ({ kind, step }: Moment) => (kind === "turningPoint" ? step : step - 1);
