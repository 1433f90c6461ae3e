import { Guide } from "./Guide";
import type { Page } from "./page";

const path = "privacy/";
const tagline = "No accounts, no ads, no cookies and no trackers. The pages load nothing from other sites.";

/** Package web fills in {{roomLife}} and {{contact}}, and leaves out what lies between the {{server}} marks where there is none. */
export const privacy: Page = {
  path,
  title: "Privacy · Diplomat",
  description: tagline,
  bundle: "guide",
  body: (
    <Guide path={path} name="Privacy" tagline={tagline}>
      <h2>In your browser</h2>
      <p>
        Your settings, your name, your statistics, your solitaires and puzzles, and your games against bots or round one
        phone are stored in this browser, with a copy of the site for offline play. So are your notes, the keys to your
        seats, and the records of your last 60 table games. They stay until you clear this site’s data. Safari clears it
        by itself after seven days without a visit, unless you have installed the app.
      </p>
      <p>
        Statistics and solo games are never sent anywhere. A link that you share holds its deal, and may hold your
        moves. A replay’s link also holds the players’ names.
      </p>
      {"{{server}}"}
      <h2>On the server</h2>
      <p>
        A room for playing with friends stores the names that its players gave, their moves and questions, their chat,
        and when each of these happened. It is deleted {"{{roomLife}}"} after the last thing that happens in it.
      </p>
      <p>
        Anyone with a room’s link can see its names, moves and chat. So can whoever runs this site, who may also keep
        backups for longer.
      </p>
      <p>
        In a room, a question is sent to be read as you type it, and is stored only if you ask it. Your network address
        is held in memory to limit abuse, and is not stored. The server’s logs and counters hold no names, chat or
        addresses.
      </p>
      {"{{server}}"}
      <h2>On the way</h2>
      <p>The web server, proxy or network that brings you these pages may keep logs of its own.</p>
      <h2>Questions</h2>
      <p>Write to {"{{contact}}"}.</p>
    </Guide>
  ),
};
