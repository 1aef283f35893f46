// Keeps #live up to date: by a stream where there is one, and by polling otherwise.

import { announceUpdate, morph, parse } from "./morph.js";

const POLL_MS = 2000;
const STREAM_RETRY_MS = 10000;
const STREAM_SILENCE_MS = 25000; // The server speaks at least every ten seconds.

const region = () => document.getElementById("live");
const pill = document.getElementById("connection");
let stream = null;
let streamTriedAt = 0;
let heardAt = Date.now();
let failing = false;
let polling = false;

function heard() {
  heardAt = Date.now();
  failing = false;
  showAge();
}

function showAge() {
  const seconds = Math.round((Date.now() - heardAt) / 1000);
  const age = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  const text = failing ? `Offline · ${age} old` : "● Live";
  if (pill.textContent !== text) pill.textContent = text;
  pill.classList.toggle("behind", failing);
  pill.hidden = false;
}

function apply(message) {
  const pieces = region().querySelectorAll("[data-piece]");
  for (const line of message.split("\n")) {
    const [, which, html] = line.match(/^(\S+) (.*)/s) ?? [];
    if (html) morph(which === "*" ? region() : pieces[which], parse(html).firstElementChild);
  }
  announceUpdate();
}

function openStream() {
  streamTriedAt = Date.now();
  stream = new EventSource(`${location.pathname.replace(/embed\/$/, "")}stream/`);
  stream.onmessage = ({ data }) => {
    apply(data);
    heard();
  };
  stream.addEventListener("alive", heard);
  stream.onerror = closeStream;
}

function closeStream() {
  stream?.close();
  stream = null;
}

async function poll() {
  polling = true;
  try {
    const reply = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(8000) });
    if (reply.redirected && new URL(reply.url).origin === location.origin) return location.assign(reply.url);
    const fresh = parse(await reply.text()).getElementById("live");
    if (!fresh) throw new Error("Not our page: an error, or a wifi portal");
    if (!stream) {
      morph(region(), fresh);
      announceUpdate();
    }
    heard();
  } catch {
    failing = true;
  } finally {
    polling = false;
  }
}

function tick() {
  // A browser allows six streams to a host, so a hidden tab gives its own up.
  if (document.hidden) return closeStream();
  const now = Date.now();
  if (stream && now - Math.max(heardAt, streamTriedAt) > STREAM_SILENCE_MS) {
    closeStream();
    streamTriedAt = now;
    failing = true;
  }
  if (!stream && "stream" in region().dataset && now - streamTriedAt > STREAM_RETRY_MS) openStream();
  if (!stream && !polling) poll();
  showAge();
}

export function followLive() {
  if (!region()) return;
  setInterval(tick, POLL_MS);
  document.addEventListener("visibilitychange", tick);
  if ("stream" in region().dataset) tick();
}
