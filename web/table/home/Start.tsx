import "./start.css";
import { BookOpen, Bot, FolderOpen, GraduationCap, Settings, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { CardFace } from "../../shared/cards/Card";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { Segmented, TextField } from "../../shared/fields";
import { chooseFile, readFile } from "../../shared/files";
import { PreferenceFields } from "../../shared/preferences";
import { sitePath } from "../../shared/site";
import { toast } from "../../shared/toast";
import { Answer } from "../board/Speech";
import { TopBar } from "../Frame";
import { Rules } from "../learn/Rules";
import { pack, replayPath } from "../links";
import { AidsField, labelled, PaceField } from "../lobby/Settings";
import { browser, warmEngine } from "../net/browser";
import { maxName, maxPlayers, minPlayers } from "../protocol";
import { choices, choose } from "../stored";
import { errorText } from "../words";
import { YourGames } from "./YourGames";

async function openRecord(file: File): Promise<void> {
  try {
    const record = await readFile(file);
    await browser.call("replay", { record });
    location.assign(replayPath(await pack(record)));
  } catch (error) {
    toast(`${file.name}: ${errorText(error)}`, "error");
  }
}

function BotOptions() {
  const { level, opponents, deck, aids, pace } = choices.value;
  const counts = Array.from({ length: maxPlayers }, (_, value) => ({ value, label: String(value) })).slice(
    minPlayers - 1,
  );
  return (
    <>
      <Segmented
        label="Level"
        value={level}
        onChange={(level) => choose({ level })}
        options={labelled("easy", "medium", "hard")}
      />
      <Segmented label="Opponents" value={opponents} onChange={(opponents) => choose({ opponents })} options={counts} />
      <Segmented
        label="Ranks"
        hint={
          {
            all: "13 sets: the full game.",
            even: "5 sets: a short game.",
            odd: "4 sets: a short game.",
            faces: "3 sets: a few minutes.",
          }[deck]
        }
        value={deck}
        onChange={(deck) => choose({ deck })}
        options={labelled("all", "even", "odd", "faces")}
      />
      <details>
        <summary>More options</summary>
        <div class="stack">
          <AidsField value={aids} onChange={(aids) => choose({ aids })} />
          <PaceField value={pace} onChange={(pace) => choose({ pace })} />
        </div>
      </details>
    </>
  );
}

export function Start({ rules }: { rules: boolean }) {
  const [dialog, setDialog] = useState(rules ? "rules" : "");
  const close = () => setDialog("");
  // By the time that a game is chosen, its engine is here.
  useEffect(() => void warmEngine().catch(() => {}), []);
  return (
    <div class="page start">
      <TopBar>
        <IconButton icon={Settings} label="Settings" onClick={() => setDialog("settings")} />
      </TopBar>
      <main>
        <div class="start-columns">
          <div class="pitch">
            <div class="pitch-art" aria-hidden="true">
              <p class="bubble paper">
                <span class="bubble-text">Do you have any red jacks?</span>
                <Answer yes />
              </p>
              {["JC", "JD", "JS", "JH"].map((card) => (
                <CardFace key={card} card={card} />
              ))}
            </div>
            <h1>Diplomat at the table</h1>
            <p>Ask any yes-or-no question. Work out who holds what. Claim the most sets.</p>
            <div class="row">
              <a class="button" href={sitePath("table/?tutorial")}>
                <GraduationCap size={19} aria-hidden="true" /> Learn by playing
              </a>
              <Button icon={BookOpen} onClick={() => setDialog("rules")}>
                Rules
              </Button>
            </div>
          </div>
          <section class="paper panel stack" aria-label="Start a game">
            <TextField
              label="Your name"
              placeholder="Guest"
              autocomplete="nickname"
              maxLength={maxName}
              value={choices.value.name}
              onChange={(name) => choose({ name })}
            />
            <div class="ways-in">
              <a class="button primary large" href={sitePath("table/?play")}>
                <Bot size={20} aria-hidden="true" /> Play against bots
              </a>
              <a class="button large" href={sitePath("table/?friends")}>
                <Users size={20} aria-hidden="true" /> Play with friends
              </a>
            </div>
            <h2 class="eyebrow">Against bots</h2>
            <BotOptions />
          </section>
        </div>
        <YourGames />
      </main>
      <footer class="row">
        <Button variant="ghost" size="small" icon={FolderOpen} onClick={() => chooseFile(openRecord)}>
          Open a record
        </Button>
        <Feedback link={location.href} />
      </footer>
      {dialog === "rules" && <Rules onClose={close} />}
      {dialog === "settings" && (
        <Dialog title="Settings" onClose={close}>
          <PreferenceFields />
        </Dialog>
      )}
    </div>
  );
}
