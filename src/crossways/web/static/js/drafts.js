// Keeps what is being typed, so that it survives a reload, a lost connection or a refusal.

import { on } from "./site.js";

const TEXT = "[data-draft] :is(textarea:not([readonly]), input[type=text]:not(#faces))";
const keyOf = (field) => `draft ${document.body.dataset.url} ${field.form.dataset.draft} ${field.name}`;

// Storage can be switched off or full. Play goes on without drafts.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

// A draft applies only over the text that it began from: Mara's notes must not land on Tam's sheet.
const beganFrom = new WeakMap();

on("input", TEXT, (field) => {
  if (!beganFrom.has(field)) beganFrom.set(field, field.defaultValue);
  const draft = JSON.stringify([beganFrom.get(field), field.value]);
  storage((store) => store.setItem(keyOf(field), draft));
});

export function restoreDrafts() {
  for (const field of document.querySelectorAll(TEXT)) {
    const [from, text] = storage((store) => JSON.parse(store.getItem(keyOf(field)))) ?? [];
    if (text === undefined || field.value !== from) continue;
    field.value = text;
    field.dispatchEvent(new Event("restored", { bubbles: true }));
  }
}

// Returns a function to call once the form's text is safely in the journal. `parts` holds, by
// name, the text of any field that was only sent in part.
export function draftsOf(form, parts = {}) {
  const fields = [...document.querySelectorAll(TEXT)].filter((field) => field.form === form);
  const sent = fields.map((field) => [field, keyOf(field), parts[field.name] ?? field.value]);
  return () => {
    for (const [field, key, text] of sent) {
      beganFrom.delete(field);
      // Anything typed while the form was on its way is the start of the next draft.
      const extra = field.value.startsWith(text) ? field.value.slice(text.length) : "";
      storage((store) => (extra ? store.setItem(key, JSON.stringify(["", extra])) : store.removeItem(key)));
    }
  };
}
