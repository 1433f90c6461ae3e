import { CloudRain, type LucideIcon, Star, TrendingUpDown, TriangleAlert } from "lucide-preact";
import type { Label } from "../../shared/words";
import type { Moment, MomentKind } from "../protocol";

export const momentKinds: Record<MomentKind, { heading: Label; Icon: LucideIcon }> = {
  turningPoint: { heading: "tableReview.turningPoint", Icon: TrendingUpDown },
  bestPlay: { heading: "tableReview.bestPlay", Icon: Star },
  mistake: { heading: "tableReview.mistake", Icon: TriangleAlert },
  badLuck: { heading: "tableReview.badLuck", Icon: CloudRain },
};

/** A choice is shown as it looked before its answer, and a turning point by its result. */
export const stepOf = ({ kind, step }: Moment) => (kind === "turningPoint" ? step : step - 1);
