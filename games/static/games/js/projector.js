// Pages through the projector's slides. The arrow keys and a click move on by hand.

import { onEveryUpdate } from "./morph.js";

const SLIDE_MS = 9000;
let current = 0;
let timer;

function show() {
  const slides = document.querySelectorAll(".slide");
  current = (current + slides.length) % slides.length || 0;
  slides.forEach((slide, index) => slide.classList.toggle("showing", index === current));
  document.getElementById("slide-number").textContent = slides.length > 1 ? `${current + 1} / ${slides.length}` : "";
}

function turn(step) {
  current += step;
  show();
  clearTimeout(timer);
  timer = setTimeout(turn, SLIDE_MS, 1);
}

onEveryUpdate(show);
turn(0);
addEventListener("click", () => turn(1));
addEventListener("keydown", ({ key }) => turn({ ArrowRight: 1, " ": 1, ArrowLeft: -1 }[key] ?? 0));
navigator.wakeLock?.request().catch(() => {});
