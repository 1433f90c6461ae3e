import { CopyField } from "../../shared/CopyField";
import { QrCode } from "../../shared/QrCode";
import { roomPath, seatPath } from "../links";
import type { Session } from "../session/session";

const onLoopback = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

function Link({ session, path, label, hint }: { session: Session; path: string; label: string; hint: string }) {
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
          <b>This link works only on this computer.</b>{" "}
          {madeRoom && (
            <>
              To open the table to your home network, start the server with <code>--addr 0.0.0.0:8080</code>. Behind a
              proxy or a tunnel, give its address with <code>--public-url</code>.
            </>
          )}
        </p>
      )}
    </>
  );
}

export function Invitation({ session }: { session: Session }) {
  return (
    <Link
      session={session}
      path={roomPath(session.room)}
      label="Link to this room"
      hint="Friends open it, or scan the code, and give a name."
    />
  );
}

export function PrivateLink({ session }: { session: Session }) {
  const path = seatPath(session.room, session.token);
  return (
    <Link
      session={session}
      path={path}
      label="Your private link"
      hint="Keep it to yourself: whoever opens it sees your cards and plays as you."
    />
  );
}
