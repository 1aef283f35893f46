// Remembers which team this phone follows, highlights it, and shouts when it is called.

import { onEveryUpdate } from "./morph.js";

function highlight(team) {
  for (const element of document.querySelectorAll("[data-team]")) {
    element.classList.toggle("followed", element.dataset.team === team);
  }
}

function summon(storageKey) {
  const card = document.querySelector(".next-up");
  const call = card?.dataset.call;
  const open = document.querySelector(".summons");
  if (open?.dataset.call !== call) open?.remove();
  if (!call || sessionStorage.getItem(storageKey) === call) return;
  sessionStorage.setItem(storageKey, call);
  const dialog = Object.assign(document.createElement("dialog"), { className: "summons", ariaLabel: "You are up" });
  const button = Object.assign(document.createElement("button"), { textContent: "On our way" });
  dialog.dataset.call = call;
  dialog.append(card.cloneNode(true), button);
  button.onclick = dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 150, 300, 150, 600]);
}

export function followMyTeam() {
  const slug = document.querySelector("[data-event]")?.dataset.event;
  if (!slug) return;
  const storageKey = `kemps.team.${slug}`;
  const picker = document.querySelector("[data-follow]");
  const shown = document.querySelector("[data-shows-team]")?.dataset.showsTeam;
  // An embedded page may be denied storage.
  const mine = window === top ? localStorage.getItem(storageKey) : null;

  if (mine) {
    const tab = document.querySelector("[data-my-team]");
    tab.href += `teams/t${mine}/`;
    if (document.querySelector(`[data-pick-team="${mine}"]`) && !location.search) location.replace(tab.href);
    if (picker?.querySelector(`[value="${mine}"]`)) picker.value = mine;
  }
  document.addEventListener("click", ({ target }) => {
    const picked = target.closest("[data-pick-team]");
    if (picked) localStorage.setItem(storageKey, picked.dataset.pickTeam);
  });
  picker?.addEventListener("change", () => highlight(picker.value));
  onEveryUpdate(() => {
    highlight(picker ? picker.value : (shown ?? mine));
    if (shown && shown === mine) summon(storageKey);
  });
}
