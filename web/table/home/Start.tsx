import "./start.css";
import {
  BookOpen,
  Bot,
  ChartColumn,
  FolderOpen,
  Globe,
  GraduationCap,
  Puzzle,
  Settings,
  Smartphone,
  TrendingUp,
  Users,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { CardFace } from "../../shared/cards/Card";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { Segmented, TextField } from "../../shared/fields";
import { chooseFile, readFile } from "../../shared/files";
import { PreferenceFields } from "../../shared/page/PreferenceFields";
import { hostSetting, sitePath } from "../../shared/site";
import { toast } from "../../shared/toast";
import { causeOf, msg, player, useWords } from "../../shared/words";
import { Answer } from "../board/Speech";
import { TopBar } from "../Frame";
import { Ladder } from "../ladder/Ladder";
import { NextStop } from "../ladder/NextStop";
import { nextStop } from "../ladder/path";
import { Rules } from "../learn/Rules";
import { hasOpenTables, pack, replayPath } from "../links";
import { AidsField, LevelField, PaceField } from "../lobby/Settings";
import type { Caller } from "../net/host";
import { guestName, maxName, maxPlayers, minPlayers } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { Statistics } from "../statistics/Statistics";
import { tallies } from "../stored/results";
import { DeckField } from "./DeckField";
import { OnePhoneSetup } from "./OnePhoneSetup";
import { useRooms } from "./rooms";
import { WithAnyone } from "./WithAnyone";
import { YourGames, YourTurn } from "./YourGames";

async function openRecord(browser: Caller, file: File): Promise<void> {
  try {
    const record = await readFile(file);
    await browser.call("replay", { record });
    location.assign(replayPath(await pack(record)));
  } catch (error) {
    toast(msg("start.badFile", { file: file.name, cause: causeOf(error) }), "error");
  }
}

function BotOptions() {
  const t = useWords();
  const { choices } = useTabletop();
  const { opponents, aids, pace } = choices.value;
  const counts = Array.from({ length: maxPlayers }, (_, value) => ({ value, label: String(value) })).slice(
    minPlayers - 1,
  );
  return (
    <>
      <LevelField label={t("start.level")} />
      <Segmented
        label={t("start.opponents")}
        value={opponents}
        onChange={(opponents) => choices.choose({ opponents })}
        options={counts}
      />
      <DeckField />
      <details>
        <summary>{t("start.more")}</summary>
        <div class="stack">
          <AidsField value={aids} onChange={(aids) => choices.choose({ aids })} />
          <PaceField value={pace} onChange={(pace) => choices.choose({ pace })} />
        </div>
      </details>
    </>
  );
}

const dialogs = {
  rules: Rules,
  ladder: Ladder,
  statistics: Statistics,
  "one-phone": OnePhoneSetup,
  anyone: WithAnyone,
  settings: Preferences,
};
type DialogName = keyof typeof dialogs;

function Preferences({ onClose }: { onClose: () => void }) {
  const t = useWords();
  return (
    <Dialog title={t("common.settings")} onClose={onClose}>
      <PreferenceFields />
    </Dialog>
  );
}

export function Start({ query }: { query: URLSearchParams }) {
  const t = useWords();
  const { choices, browser, store } = useTabletop();
  const next = nextStop(store);
  const [dialog, setDialog] = useState((Object.keys(dialogs) as DialogName[]).find((name) => query.has(name)));
  const rooms = useRooms();
  const Open = dialog && dialogs[dialog];
  // By the time that a game is chosen, its engine is here.
  useEffect(() => browser.warm(), []);
  return (
    <div class="page start">
      <TopBar>
        <IconButton icon={ChartColumn} label={t("common.statistics")} onClick={() => setDialog("statistics")} />
        <IconButton icon={Settings} label={t("common.settings")} onClick={() => setDialog("settings")} />
      </TopBar>
      <main>
        <YourTurn rooms={rooms} />
        <div class="start-columns">
          <div class="pitch">
            <div class="pitch-art" aria-hidden="true">
              <p class="bubble paper">
                <span class="bubble-text">{t("start.example")}</span>
                <Answer yes />
              </p>
              {["JC", "JD", "JS", "JH"].map((card) => (
                <CardFace key={card} card={card} />
              ))}
            </div>
            <h1>{t("guides.table")}</h1>
            <p>{t("start.pitch")}</p>
            <div class="row">
              {next && store.isLoaded(tallies) ? (
                <NextStop stop={next} class="" />
              ) : (
                <a class="button" href={sitePath("table/?tutorial")}>
                  <GraduationCap size={19} aria-hidden="true" /> {t("tableLesson.tutorial")}
                </a>
              )}
              <Button icon={BookOpen} onClick={() => setDialog("rules")}>
                {t("common.rules")}
              </Button>
            </div>
          </div>
          <section class="paper panel stack" aria-label={t("start.ways")}>
            <TextField
              label={t("lobby.yourName")}
              placeholder={t(player(guestName))}
              autocomplete="nickname"
              maxLength={maxName}
              value={choices.value.name}
              onChange={(name) => choices.choose({ name })}
            />
            <div class="ways-in">
              <a class="button primary large" href={sitePath("table/?play")}>
                <Bot size={20} aria-hidden="true" /> {t("start.bots")}
              </a>
              {!hostSetting("serverless") && (
                <a class="button" href={sitePath("table/?friends")}>
                  <Users size={19} aria-hidden="true" /> {t("start.friends")}
                </a>
              )}
              {hasOpenTables() && (
                <Button icon={Globe} onClick={() => setDialog("anyone")}>
                  {t("start.anyone")}
                </Button>
              )}
              <Button icon={Smartphone} onClick={() => setDialog("one-phone")}>
                {t("onePhone.title")}
              </Button>
              <a class="button" href={sitePath("table/?puzzle")}>
                <Puzzle size={19} aria-hidden="true" /> {t("start.puzzle")}
              </a>
              <Button icon={TrendingUp} onClick={() => setDialog("ladder")}>
                {t("start.ladder")}
              </Button>
            </div>
            <h2 class="eyebrow">{t("start.againstBots")}</h2>
            <BotOptions />
          </section>
        </div>
        <YourGames rooms={rooms} />
      </main>
      <footer class="row">
        <Button
          variant="ghost"
          size="small"
          icon={FolderOpen}
          onClick={() => chooseFile((file) => openRecord(browser, file))}
        >
          {t("start.openRecord")}
        </Button>
        <Feedback link={location.href} />
      </footer>
      {Open && <Open onClose={() => setDialog(undefined)} />}
    </div>
  );
}
