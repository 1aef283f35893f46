// The game as this phone knows it: the server's last word, and the outbox on top of it.

import { change, fetchState, newKey, read, sendOldest, waitingGames } from "./outbox.js";
import { replay, undoneKeys } from "./provisional.js";

const LAST_STATE = "kemps.state.1";

export class Game {
  /** "online", "offline", or the server's reason for not listening. */
  link = "online";
  /** The server's refusal of the oldest waiting entry. */
  clash = null;
  #busy = false;
  #again = false;

  constructor({ outcomes, state }, onChange) {
    Object.assign(this, { outcomes, state, onChange, id: state.game });
    try {
      // A page reopened from a cache is older than what this phone last heard.
      const kept = JSON.parse(localStorage.getItem(LAST_STATE));
      if (kept?.game === this.id && kept.revision > state.revision) this.state = kept;
    } catch {}
  }

  get box() {
    return read(this.id);
  }

  get waiting() {
    const saved = new Set(this.state.entries.map(({ key }) => key));
    return this.box.queue.filter(({ key }) => !saved.has(key));
  }

  get entries() {
    return [...this.state.entries, ...this.waiting];
  }

  get head() {
    return this.entries.at(-1)?.key ?? null;
  }

  get play() {
    return replay(this.outcomes, this.entries);
  }

  /** The newest entry that still stands: what Undo names. */
  get newest() {
    const standing = new Set(this.play.steps.map(({ entry }) => entry.key));
    return this.entries.findLast(({ key }) => standing.has(key));
  }

  /** What the server has that the waiting entries didn't know about. */
  get unseen() {
    const { entries } = this.state;
    return entries.slice(entries.findIndex(({ key }) => key === this.waiting[0]?.after) + 1);
  }

  /** `after` is what the referee was looking at when they began the entry. */
  record(action, after = this.head) {
    change(this.id, (box) => box.queue.push({ ...action, key: newKey(), after }));
    this.onChange();
    this.sync();
  }

  /** Settle a clash. Whatever is given up is set aside, never thrown away. */
  choose(choice) {
    const { entries } = this.state;
    const [waiting, unseen, undone] = [this.waiting, this.unseen, undoneKeys(entries)];
    change(this.id, (box) => {
      box.queue = waiting;
      if (choice === "theirs") box.aside.push(...box.queue.splice(0));
      if (choice === "skip") box.aside.push(box.queue.shift());
      if (choice === "replay" || choice === "keep") box.queue[0].downstream = choice;
      if (choice === "mine") {
        // Their undos of their own entries cancel out; the rest is undone, newest first.
        const own = new Set(unseen.map(({ key }) => key));
        const theirs = unseen.filter(({ key, target }) => !undone.has(key) && !own.has(target));
        box.queue.unshift(...theirs.reverse().map(({ key }) => ({ kind: "undo", target: key, key: newKey() })));
      }
      box.queue.forEach((entry, index) => (entry.after = (box.queue[index - 1] ?? entries.at(-1))?.key ?? null));
    });
    this.clash = null;
    this.onChange();
    this.sync();
  }

  async sync() {
    this.#again = this.#busy;
    if (this.#busy) return;
    this.#busy = true;
    try {
      if (!this.box.queue.length) this.clash = null;
      // Asking for news also renews the CSRF cookie, which a refused send may have lacked.
      if (this.link !== "online" || this.clash || !this.box.queue.length) this.#hear(await fetchState(this.id));
      if (this.link !== "online") return;
      while (this.box.queue.length && !this.clash && (await sendOldest(this.id, (reply) => this.#hear(reply)))) {
        this.onChange();
      }
      for (const other of this.link === "online" ? waitingGames() : []) {
        while (other !== this.id && read(other).queue.length && (await sendOldest(other, () => {})));
      }
    } finally {
      this.#busy = false;
      this.onChange();
    }
    if (this.#again) this.sync();
  }

  #hear(reply) {
    this.link = reply?.state ? "online" : (reply?.detail ?? "offline");
    if (!reply?.state) return;
    if (reply.code) this.clash = reply;
    this.state = reply.state;
    try {
      localStorage.setItem(LAST_STATE, JSON.stringify(this.state));
    } catch {}
  }
}
