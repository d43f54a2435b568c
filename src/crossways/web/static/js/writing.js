// Sends the writing box. A line stays in the box, and so in its draft, until the journal has it.

import { draftsOf } from "./drafts.js";
import { idle, request } from "./screen.js";
import { fill, on } from "./site.js";

// A quick writer can finish more lines while the first is on its way.
const entered = [];
let dropQuestion;

// A question that was offered to the oracle comes back to the box, unless that form is sent.
export const questionSent = () => dropQuestion?.();

async function send(line) {
  await idle();
  const form = document.getElementById("writing");
  if (!form?.elements.text.value.startsWith(line)) return false;
  const body = new FormData(form);
  body.set("text", line);
  const drop = draftsOf(form, { text: line });
  const saved = (page) => (page.querySelector("[name=_offered]") ? (dropQuestion = drop) : drop());
  return request(form.getAttribute("action"), { body, saved, written: true });
}

function partUnsent(lines) {
  const [box, taken] = [document.getElementById("box"), lines.join("")];
  if (box?.value.startsWith(taken)) fill(box, [...lines, box.value.slice(taken.length)].filter(Boolean).join("\n"));
}

on("submit", "#writing", async (form, event) => {
  event.preventDefault();
  const [{ value }, taken] = [form.elements.text, entered.join("")];
  if (!value.startsWith(taken) || !value.slice(taken.length).trim()) return;
  if (entered.push(value.slice(taken.length)) > 1) return;
  try {
    while (entered.length && (await send(entered[0]))) entered.shift();
  } finally {
    if (entered.length) partUnsent(entered.splice(0));
  }
});

for (const type of ["input", "restored"]) {
  on(type, "#box", (box) => {
    document.getElementById("write").textContent = /^[^\\\n].*[?？؟]\s*$/.test(box.value) ? "Ask" : "Write";
  });
}
