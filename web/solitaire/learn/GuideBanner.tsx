import { GraduationCap } from "lucide-preact";
import { Button } from "../../shared/Button";
import { Banner } from "../coach/Banner";
import { rewind } from "../game/actions";
import { current } from "../game/session";
import { endGuide, lesson, lessonsFollowed } from "./guide";

export function GuideBanner() {
  if (!current().save.guided) return null;
  if (!lesson.value) {
    return (
      <Banner crowded icon={GraduationCap} title="That is legal too." text="The guide had another move in mind.">
        <Button size="small" variant="primary" onClick={() => rewind(lessonsFollowed.value)}>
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
