// Updates the page in place, so that scrolling, focus and half-filled forms survive.

const picked = new Set();
document.addEventListener("change", ({ target }) => picked.add(target.name));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function morph(old, fresh) {
  // A row about something else is a new row: focus must not carry over to its buttons.
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("details.menu[open]") || old.isEqualNode(fresh)) return;
  // What the reader opened stays open, and a round that they picked stays picked.
  const theirs = (name) => name === "open" || (name === "checked" && picked.has(old.name));
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !theirs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !theirs(name)) old.setAttribute(name, value);
  }
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  freshes.forEach((node, index) => (olds[index] ? morph(olds[index], node) : old.append(node)));
  for (const surplus of olds.slice(freshes.length)) surplus.remove();
}

export function announceUpdate() {
  document.dispatchEvent(new Event("kemps:updated"));
}

export function onEveryUpdate(work) {
  document.addEventListener("kemps:updated", work);
  work();
}
