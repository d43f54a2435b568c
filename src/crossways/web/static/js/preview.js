// Redraws the open form as it is filled in, so that its odds and choices are always current.

import { morph } from "./morph.js";
import { isBusy, parse } from "./screen.js";
import { on } from "./site.js";

let timer;
let edits = 0;
// The field whose change has still to be drawn.
let changed;

on("input", "form[data-preview]", (form, { target }) => {
  if (target.id === "faces" || target.type === "file") return;
  // Prose changes nothing on the form, but an answer already on its way must not overwrite it.
  if (!target.matches("[data-prose]")) changed = target.name.replace("[]", "");
  if (!changed) return;
  const edit = ++edits;
  clearTimeout(timer);
  const typing = target.matches("textarea, [type=text]");
  timer = setTimeout(() => preview(form, edit), typing ? 250 : 0);
});

export function cancelPreview() {
  edits += 1;
  changed = undefined;
  clearTimeout(timer);
}

async function preview(form, edit) {
  const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
  body.set("_changed", changed);
  const response = await fetch(form.dataset.preview, { method: "POST", body }).catch(() => null);
  const fresh = response?.ok && parse(await response.text()).querySelector("form");
  // An answer to an older state of the form would undo what was typed since.
  if (edit !== edits) return;
  changed = undefined;
  if (!fresh || isBusy() || !form.isConnected) return;
  if (fresh.getAttribute("id") !== form.getAttribute("id")) return;
  // The form must still be refused if the story has moved on since it was opened.
  fresh.elements._revision.value = form.elements._revision.value;
  morph(form, fresh, (field) => field === document.activeElement && field.matches("textarea, [type=text], [type=number]"));
}
