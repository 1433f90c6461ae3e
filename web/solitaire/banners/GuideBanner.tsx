import { GraduationCap } from "lucide-preact";
import { Button } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";
import { Banner } from "./Banner";

export function GuideBanner() {
  const t = useWords();
  const { guide, moves } = useSolitaire();
  const { lesson } = guide;
  const endGuide = () => guide.end();
  if (!guide.isOn.value) return null;
  if (!lesson.value) {
    return (
      <Banner crowded icon={GraduationCap} title={t("solCoach.strayedTitle")} text={t("solCoach.strayed")}>
        <Button size="small" variant="primary" onClick={() => moves.rewind(guide.followed.value)}>
          {t("solCoach.backToGuide")}
        </Button>
        <Button size="small" onClick={endGuide}>
          {t("solCoach.onMyOwn")}
        </Button>
      </Banner>
    );
  }
  const { title, text, move } = lesson.value;
  return (
    <Banner icon={GraduationCap} title={t(title)} text={t(text)} onClose={move ? endGuide : undefined}>
      {!move && (
        <Button size="small" variant="primary" onClick={endGuide}>
          {t("solCoach.playOn")}
        </Button>
      )}
    </Banner>
  );
}
