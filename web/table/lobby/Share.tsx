import { CopyField } from "../../shared/CopyField";
import { QrCode } from "../../shared/QrCode";
import { useWords } from "../../shared/words";
import { invitationPath, seatPath } from "../links";
import type { Session } from "../session/session";

const onLoopback = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

function Link({ session, path, label, hint }: { session: Session; path: string; label: string; hint: string }) {
  const t = useWords();
  // An address that already reached this browser from elsewhere will reach its friends too.
  const origin = onLoopback ? session.server.value?.publicUrl : location.origin;
  const state = session.state.value;
  // Whoever made the room is likely to run the server too. Its flags mean nothing to a guest.
  const madeRoom = state?.seats[state.you - 1]?.player === 1 && !state.strangers;
  const link = (origin || location.origin) + path;
  return (
    <>
      <div class="shared-link">
        <QrCode link={link} />
        <CopyField label={label} value={link} hint={hint} />
      </div>
      {!origin && (
        <p class="loopback note">
          <b>{t("lobby.loopback")}</b>{" "}
          {madeRoom &&
            t.rich("lobby.openToNetwork", {
              addr: () => <code>--addr 0.0.0.0:8080</code>,
              url: () => <code>--public-url</code>,
            })}
        </p>
      )}
    </>
  );
}

export function Invitation({ session }: { session: Session }) {
  const t = useWords();
  return (
    <Link
      session={session}
      path={invitationPath(session.room, t.language)}
      label={t("lobby.link")}
      hint={t("lobby.linkHint")}
    />
  );
}

export function PrivateLink({ session }: { session: Session }) {
  const t = useWords();
  const path = seatPath(session.room, session.token);
  return <Link session={session} path={path} label={t("lobby.privateLink")} hint={t("lobby.privateHint")} />;
}
