import { expect } from "vitest";
import { openSolving } from "../../table/puzzle/open";
import { newDevice, openTab, testClock } from "../device";
import { friendsServer } from "../engines";
import { Model, pick } from "./model";
import * as pairing from "./pairing";
import * as puzzle from "./puzzle";
import * as solitaire from "./solitaire";
import * as table from "./table";

const games = [solitaire, table, puzzle];

/** Three devices, with a tab or two each, and the player's attention on one tab. */
export class World {
  clock = testClock();
  server = friendsServer();
  devices = [0, 1, 2].map(() => ({ ...newDevice({}, this.clock), model: new Model() }));
  tabs = [];
  files = [];
  rooms = [];
  words = 0;
  /** What the server's copy has been given, and the requests that are still on their way to it. */
  copy = new Model();
  late = [];
  days = 0;

  /** `transport` reaches a real server. */
  constructor(transport) {
    this.transport = transport;
  }

  async tabOn(device) {
    if (!this.tabs.some((tab) => tab.device === device)) await this.open(device);
    this.tab = this.tabs.find((tab) => tab.device === device);
    return this.tab;
  }

  async open(device, remembered = {}) {
    const tab = { ...(await openTab(device, this.server)), device, reviewed: remembered.reviewed };
    const { dealer } = tab.solitaire;
    if (!remembered.save || !(await dealer.reopen(remembered.save)))
      await dealer.openLink(new URLSearchParams("deal=5"));
    if (remembered.room) await table.visit(tab, remembered.room, remembered.fork);
    if (remembered.puzzle) tab.solving = await openSolving(tab.tabletop, remembered.puzzle);
    this.tabs.push(tab);
    this.tab = tab;
  }

  close(tab) {
    tab.visit?.close();
    tab.close();
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  async end() {
    for (const tab of this.tabs) this.close(tab);
    await this.server.stop();
  }

  /** Closes the tab before the database has heard of its last step. */
  async reload() {
    const { tab } = this;
    const remembered = {
      save: structuredClone(tab.solitaire.session.current.save),
      room: tab.visit?.session.room,
      fork: tab.visit?.game.log.value.moves.at(-1),
      puzzle: tab.solving?.id,
      reviewed: tab.reviewed,
    };
    await Promise.resolve();
    this.close(tab);
    await this.open(tab.device, remembered);
    if (remembered.puzzle) expect(this.tab.solving.marks.value).toEqual(tab.solving.marks.value);
  }

  /** Lets each of a device's tabs hear of the others, and its bots finish. */
  async settle(device = this.tab.device) {
    const tabs = this.tabs.filter((tab) => tab.device === device);
    for (const tab of [...tabs.filter((tab) => tab === this.tab), ...tabs, ...tabs]) {
      await tab.store.refresh();
      await table.rest(tab);
    }
  }

  async check(tab = this.tab) {
    for (const game of games) await game.check(tab);
  }

  async take({ name, n, thenReload }) {
    const before = name in looks && (await solitaire.snapshot(this.tab));
    await steps[name](this.tab, n, this);
    if (thenReload) await this.reload();
    await this.settle();
    if (before) expect(await solitaire.snapshot(this.tab), `${name} is only looking`).toEqual(before);
    await this.check();
  }
}

const looks = {
  ...Object.assign({}, ...games.map((game) => game.looks)),
  reload: (_tab, _n, world) => world.reload(),
  async secondTab({ device }, _n, world) {
    const other = world.tabs.find((tab) => tab.device === device && tab !== world.tab);
    if (other) world.tab = other;
    else await world.open(device, { room: world.tab.visit?.session.room, puzzle: world.tab.solving?.id });
  },
  midnight(_tab, _n, world) {
    if (world.days++ < 1) world.clock.skipDay();
  },
  async export(tab, n, world) {
    const withSeats = n % 2 === 0;
    const facts = [...tab.device.model.facts].filter(({ kind }) => withSeats || kind !== "seat");
    world.files.push({ text: await tab.export(withSeats), facts });
  },
};

async function otherDevice({ device }, n, world) {
  const other = pick(
    world.devices.filter((each) => each !== device),
    n,
  );
  await world.tabOn(other);
}

async function importFile(tab, n, world) {
  const file = pick(world.files.toReversed(), n);
  if (!file) return;
  await tab.import(file.text);
  tab.device.model.learn(file.facts);
}

export const steps = {
  ...looks,
  ...Object.assign({}, ...games.map((game) => game.acts)),
  ...pairing.acts,
  otherDevice,
  import: importFile,
  /** Exports, goes to another device, imports there, and opens what came. */
  async carry(tab, n, world) {
    await looks.export(tab, n, world);
    await otherDevice(tab, n, world);
    await importFile(world.tab, 0, world);
    for (const look of [looks.resume, looks.resumeTable, looks.puzzle]) await look(world.tab, 0, world);
  },
  /** The same by way of the server. */
  async follow(tab, n, world) {
    await pairing.acts.sync(tab, 0, world);
    await otherDevice(tab, n, world);
    await pairing.acts.sync(world.tab, n, world);
    for (const look of [looks.resume, looks.resumeTable, looks.puzzle]) await look(world.tab, 0, world);
  },
};
