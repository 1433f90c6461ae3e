import { GraduationCap } from "lucide-preact";
import { Button } from "../../shared/Button";
import { useSolitaire } from "../play/solitaire";
import { Banner } from "./Banner";

export function GuideBanner() {
  const { guide, moves } = useSolitaire();
  const { lesson } = guide;
  const endGuide = () => guide.end();
  if (!guide.isOn.value) return null;
  if (!lesson.value) {
    return (
      <Banner crowded icon={GraduationCap} title="That is legal too." text="The guide had another move in mind.">
        <Button size="small" variant="primary" onClick={() => moves.rewind(guide.followed.value)}>
          Back to the guide
        </Button>
        <Button size="small" onClick={endGuide}>
          Play on my own
        </Button>
      </Banner>
    );
  }
  const { title, text, move } = lesson.value;
  return (
    <Banner icon={GraduationCap} title={title} text={text} onClose={move ? endGuide : undefined}>
      {!move && (
        <Button size="small" variant="primary" onClick={endGuide}>
          Play on
        </Button>
      )}
    </Banner>
  );
}
