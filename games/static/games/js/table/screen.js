// Drawing the referee's page from the game as this phone knows it.

import { storageFailed, waitingGames } from "./outbox.js";
import { describe, effect, ordinal } from "./words.js";

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

function make(tag, textContent, properties) {
  return Object.assign(document.createElement(tag), { textContent }, properties);
}

/** Leaves unchanged content alone, so that a screen reader says each thing once. */
function fill(element, ...parts) {
  const fresh = make("div");
  fresh.append(...parts);
  if (fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
}

export function show(screen) {
  const changed = document.body.dataset.screen !== screen;
  document.body.dataset.screen = screen;
  for (const part of all("[data-on]")) part.hidden = !part.dataset.on.split(" ").includes(screen);
  if (screen !== "pick") for (const chair of all(".chair")) chair.disabled = true;
  if (changed) scrollTo(0, 0);
}

export function draw(game, amending) {
  const { play, waiting, state } = game;
  const open = !state.annulled && (!play.places || Boolean(amending));
  for (const part of all("[data-when]")) part.hidden = (part.dataset.when === "playing") !== open;
  drawConnection(game, waiting);
  drawScores(game, play, waiting);
  drawFelt(game, play);
  drawSaid(game, play, amending);
  drawLog(game, waiting);
  drawWhatNext(game, waiting.length || amending);
  if (game.clash) drawClash(game, waiting);
  else if (document.body.dataset.screen === "clash") show("home");
}

function drawConnection({ link, clash, id, state }, waiting) {
  const count = `${waiting.length} waiting`;
  const trouble = link === "offline" ? "Offline" : link !== "online" || clash ? "Not saved" : "Saving";
  const pill = $("#connection");
  fill(pill, waiting.length ? `${trouble} · ${count}` : link === "offline" ? "Offline · all saved" : "✓ Saved");
  pill.classList.toggle("behind", waiting.length > 0 || link !== "online");

  const elsewhere = waitingGames().find((game) => game !== id);
  let notice = [];
  if (link !== "online" && link !== "offline") {
    notice = [`${link} Your calls are kept on this phone. `, make("a", "Type the code", { href: "/code/" })];
  } else if (storageFailed()) {
    notice = ["This browser won't store unsent calls. Keep this tab open until they are saved."];
  } else if (elsewhere) {
    notice = ["An earlier game has unsent calls. ", make("a", "Open it", { href: `/games/${elsewhere}/score/` })];
  } else if (state.next && !state.places && !state.annulled) {
    notice = ["The desk has taken this match off the table."];
  } else if (state.unconfirmed && !state.mayConfirm) {
    notice = ["Ask the other team to scan the table's card and confirm, or tell the desk."];
  }
  fill($("#notice"), ...notice);
  $("#notice").hidden = !notice.length;
}

function drawScores({ outcomes, state }, play, waiting) {
  const { scores, places } = waiting.length ? play : state;
  all(".scoreboard .score").forEach((row, team) => {
    const [score, saved] = [scores[team], state.scores[team]];
    const tiles = row.querySelector(".tiles");
    fill(row.querySelector(".place"), places ? ordinal(places[team]) : "");
    if (outcomes.word) {
      [...tiles.children].forEach((tile, index) => {
        tile.className = index >= score ? "open" : index < saved ? "taken" : "provisional";
      });
      const letters = [...outcomes.word].slice(0, score).join(" ") || "no letters";
      tiles.setAttribute("aria-label", score === saved ? letters : `${letters}, provisional`);
    } else {
      Object.assign(tiles.firstElementChild, { textContent: score, className: score === saved ? "" : "provisional" });
    }
  });
}

function drawFelt({ outcomes, state }, { dealer, hands, places }) {
  const { players, teams, nextDealer } = outcomes;
  const order = [];
  for (let seat = dealer; seat !== null && !order.includes(seat); seat = nextDealer[seat]) order.push(seat);
  fill($("#dealing-order"), order.map((seat) => players[seat]).join(", "));
  for (const chair of all(".chair")) chair.classList.toggle("deals", Number(chair.dataset.seat) === dealer);

  const first = teams.filter((_, team) => places?.[team] === 1);
  let lines = [`Hand ${hands + 1}`, `${players[dealer]} deals`, order.length > 1 ? `then ${players[order[1]]}` : ""];
  if (places) lines = ["Game over", first.length === 1 ? `${first[0]} win` : `${first.length} teams share first`, ""];
  if (state.annulled) lines = ["The match changed", "Game annulled", ""];
  ["#centre-above", "#centre", "#centre-below"].forEach((part, index) => fill($(part), lines[index]));
}

function drawSaid(game, play, amending) {
  const { outcomes, state, entries, newest } = game;
  const last = entries.at(-1);
  const step = play.steps.find(({ entry }) => entry.key === newest?.key);
  const taken = last?.kind === "undo" && entries.find(({ key }) => key === last.target);
  const undid = taken && taken.kind !== "undo";
  let parts = ["Sit as shown, and deal. When someone calls, tap the call below."];
  if (amending) {
    parts = [make("b", "Amending: "), describe(outcomes, entries.find(({ key }) => key === amending)), " Now record what really happened."];
  } else if (undid) {
    parts = [make("b", "Undone: "), describe(outcomes, taken)];
  } else if (step && state.said[newest.key]) {
    const [, what, result] = state.said[newest.key];
    parts = [`${what} `, make("b", result)];
  } else if (step) {
    parts = [`${describe(outcomes, newest)} `, make("b", effect(outcomes, step)), make("small", " Provisional.")];
  }
  fill($("#said"), ...parts);
  $(".said").elements.target.value = newest?.key ?? "";
  Object.assign($("#undo"), { disabled: !newest || state.annulled, hidden: Boolean(amending) });
  $("#stop-amending").hidden = !amending;
  $("#redo").hidden = !undid;
}

let drawnLog;

function drawLog({ outcomes, state, box }, waiting) {
  if (drawnLog !== state.log) $("#log").innerHTML = drawnLog = state.log;
  const items = (entries, prefix) => entries.map((entry) => make("li", prefix + describe(outcomes, entry)));
  fill($("#waiting"), ...items(waiting, "Waiting: ").reverse());
  fill($("#aside ul"), ...items(box.aside, ""));
  $("#waiting").hidden = !waiting.length;
  $("#aside").hidden = !box.aside.length;
}

function drawWhatNext({ state }, busy) {
  if (!$("#next")) return;
  Object.assign($("#next"), { hidden: !state.next || Boolean(busy), href: state.next?.url ?? "" });
  fill($("#next"), state.next?.label ?? "");
  $("#confirm").hidden = !state.mayConfirm || Boolean(busy);
  $("#confirm").elements.head.value = state.entries.at(-1)?.key ?? "";
}

function drawClash({ outcomes, clash, unseen, state }, waiting) {
  const stale = clash.code === "stale";
  const items = (entries) => entries.map((entry) => make("li", describe(outcomes, entry)));
  const theirs = items(stale ? unseen : state.entries.slice(-3));
  fill($("#clash-reason"), stale ? "Two phones scored this game. Which is right?" : clash.detail);
  fill($("#theirs"), ...(theirs.length ? theirs : [make("li", "Nothing yet.")]));
  fill($("#mine"), ...items(waiting));
  const offered = { theirs: true, mine: stale, both: stale, skip: waiting.length > 1, replay: clash.choose, keep: clash.choose };
  for (const button of all("[data-choose]")) button.hidden = !offered[button.dataset.choose];
  show("clash");
}
