import { Guide } from "./Guide";
import type { Page } from "./page";

const path = "privacy/";
const tagline = "No accounts, no ads, no cookies and no trackers. The pages load nothing from other sites.";

/** Package web fills in {{roomLife}} and {{contact}}, and leaves out what lies between two {{server}} or {{sync}} marks where the host has none. */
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
        seats, and the records of your table games. They stay until you clear this site’s data. Safari clears it by
        itself after seven days without a visit, unless you have installed the app.
      </p>
      <p>
        A link that you share holds its deal, and may hold your moves. A replay’s link also holds the players’ names.
      </p>
      <p>Your statistics and solo games leave this browser only when you choose to share, export or pair them.</p>
      {"{{server}}"}
      <h2>On the server</h2>
      <p>
        A room for playing with friends stores the names that its players gave, their moves and questions, their chat,
        and when each of these happened. It is deleted {"{{roomLife}}"} after the last thing that happens in it. A slow
        game in play is kept while its clock runs, or for a year after its last move if it has no clock.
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
      <h2>Alerts</h2>
      <p>
        If you turn alerts on, the server stores the address and keys that your browser gives it for them, with each of
        your seats, until you turn them off or the room is deleted. Alerts travel through the push service of your
        browser’s maker. It sees when one is sent and which site sent it, but cannot read it.
      </p>
      {"{{server}}"}
      {"{{sync}}"}
      <h2>If you pair devices</h2>
      <p>
        The server then keeps a copy of your games, seats, notes, results and name, and a name for each device, such as
        “Firefox, Android”. Your devices seal it with a key that comes from your pairing code, which is never sent here.
        So whoever runs this site cannot read the copy, and cannot give you back a lost code. Anyone who has the code
        can read and change it.
      </p>
      <p>
        The server knows the copy’s size, the size and order of its pieces, and when it was last used. It is deleted
        when you ask, or after two years in which no device has used it. Backups may keep it for longer, still sealed.
        When you delete it or change your code, a mark stays, so that the old code cannot be used again.
      </p>
      {"{{sync}}"}
      <h2>On the way</h2>
      <p>The web server, proxy or network that brings you these pages may keep logs of its own.</p>
      <h2>Questions</h2>
      <p>Write to {"{{contact}}"}.</p>
    </Guide>
  ),
};
