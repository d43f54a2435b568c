// Real dice take one key each, and the form sends itself once the last is in.

import { on } from "./site.js";

// Long enough to tell the key H from the start of "hearts".
const PAUSE = 350;
let timer;

const send = (field) => field.isConnected && field.form.requestSubmit();

// "34" is a 3 and a 4 on six-sided dice. On a d20, "1" may yet become "17".
function facesIn(text, highest) {
  const faces = [];
  let open = false;
  for (const key of text) {
    const longer = `${faces.at(-1)}${key}`;
    if (!/\d/.test(key)) open = false;
    else {
      if (open && Number(longer) <= highest) faces[faces.length - 1] = longer;
      else faces.push(key);
      const face = Number(faces.at(-1));
      open = face * 10 <= highest && (face > 0 || (highest === 100 && faces.at(-1) === "0"));
    }
  }
  return { faces, open };
}

on("input", "#faces", (field) => {
  clearTimeout(timer);
  const { count, highest, keys } = field.dataset;
  if (!highest) {
    const typed = field.value.toLowerCase();
    if (keys.split(" ").some((key) => typed === key || typed === key[0])) timer = setTimeout(send, PAUSE, field);
  } else if (/^[\d ,]+$/.test(field.value) && highest > 1) {
    const { faces, open } = facesIn(field.value, Number(highest));
    const possible = faces.every((face) => face <= Number(highest));
    // Two keys that make one die's face too large are a slip, not two dice.
    if (faces.length > count || !possible) return;
    field.value = faces.join(" ") + (open ? "" : " ");
    if (faces.length === Number(count) && !open) send(field);
  }
});

on("keydown", "#faces", (field, event) => {
  if (event.key === "Backspace" && field.selectionStart === field.value.length) field.value = field.value.trimEnd();
});

// Tapping the field asks for the keyboard after all.
on("pointerdown", "#faces[inputmode=none]", (field) => (field.inputMode = "text"));

on("click", "[data-face]", (button) => {
  const field = document.getElementById("faces");
  if (field.hasAttribute("aria-invalid")) field.value = "";
  field.removeAttribute("aria-invalid");
  const faces = [...field.value.split(/[ ,]+/).filter(Boolean), button.dataset.face];
  field.value = `${faces.join(" ")} `;
  if (faces.length >= field.dataset.count) send(field);
});
