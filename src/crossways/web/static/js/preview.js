// Redraws the open form as it is filled in, so that its odds and choices are always current.

import { morph } from "./morph.js";
import { isBusy, parse } from "./screen.js";
import { on } from "./site.js";

let timer;
let edits = 0;

on("input", "form[data-preview]", (form, { target }) => {
  if (target.id === "faces" || target.type === "file") return;
  const edit = ++edits;
  clearTimeout(timer);
  const typing = target.matches("textarea, [type=text]");
  timer = setTimeout(() => preview(form, target.name.replace("[]", ""), edit), typing ? 250 : 0);
});

export function cancelPreview() {
  edits += 1;
  clearTimeout(timer);
}

async function preview(form, changed, edit) {
  const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
  body.set("_changed", changed);
  const response = await fetch(form.dataset.preview, { method: "POST", body }).catch(() => null);
  const fresh = response?.ok && parse(await response.text()).querySelector("form");
  // An answer to an older state of the form would undo what was typed since.
  if (!fresh || edit !== edits || isBusy() || !form.isConnected) return;
  if (fresh.getAttribute("id") !== form.getAttribute("id")) return;
  // The form must still be refused if the story has moved on since it was opened.
  fresh.elements._revision.value = form.elements._revision.value;
  morph(form, fresh, (field) => field === document.activeElement && field.matches("textarea, [type=text], [type=number]"));
}
