// Makes an element match a fresh copy of itself, keeping its nodes, and so focus and scroll.

export function morph(old, fresh, keepsValue = () => false) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const isField = old.matches("input, textarea, select");
  const { value, checked } = isField && keepsValue(old) ? old : fresh;
  morphAttributes(old, fresh);
  morphChildren(old, fresh, keepsValue);
  if (isField && old.type !== "file") {
    if (old.value !== value) old.value = value;
    if (checked !== undefined) old.checked = checked;
  }
}

function morphAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    // What the player has unfolded stays unfolded.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// A form's fields shadow its own properties, so `id` and `name` are read as attributes.
const identity = (node) => `${node.nodeName}#${node.getAttribute?.("id")}#${node.getAttribute?.("name")}`;

function morphChildren(old, fresh, keepsValue) {
  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = next;
    const isElement = wanted.nodeType === Node.ELEMENT_NODE;
    while (isElement && match && identity(match) !== identity(wanted)) match = match.nextSibling;
    if (!match || identity(match) !== identity(wanted) || skipsFocus(next, match)) {
      old.insertBefore(wanted, next);
      continue;
    }
    next = removeUpTo(next, match).nextSibling;
    morph(match, wanted, keepsValue);
  }
  removeUpTo(next, null);
}

// Reaching a match that merely looks alike is not worth dropping the field being typed in.
function skipsFocus(from, match) {
  if (match.getAttribute?.("id")) return false;
  for (let node = from; node !== match; node = node.nextSibling) {
    if (node.contains(document.activeElement)) return true;
  }
  return false;
}

function removeUpTo(node, stop) {
  while (node !== stop) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
  return stop;
}
