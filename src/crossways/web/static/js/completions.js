// In the writing box, `/` lists the moves and `@` lists the names in the notebook.

import { revision } from "./screen.js";
import { fill, on } from "./site.js";

const MOST_NAMES = 30;
const list = () => document.getElementById("completions");
let choices = [];
let chosen = 0;
let allNames = [];
let fetchedAt;

function moves(typed) {
  const links = [...document.querySelectorAll("#moves [data-move]")];
  const rank = ({ dataset: { move } }) => (move === typed ? 0 : move.startsWith(typed) ? 1 : 2);
  return links
    .filter((link) => `${link.dataset.move} ${link.textContent}`.toLowerCase().includes(typed))
    .sort((a, b) => rank(a) - rank(b))
    .map((link) => ({
      label: `/${link.dataset.move}`,
      about: `${link.textContent}. ${link.title}`,
      take(box) {
        fill(box, "");
        link.click();
      },
    }));
}

// The page comes with the latest names. The rest of the notebook is fetched when first wanted.
async function fetchNames(box) {
  if (fetchedAt === revision()) return;
  fetchedAt = revision();
  const response = await fetch(box.dataset.allNames).catch(() => null);
  allNames = response?.ok ? await response.json() : [];
  if (box === document.activeElement && !chosen) fill(box, box.value);
}

function names(box, typed) {
  return [...new Set([...JSON.parse(box.dataset.names), ...allNames])]
    .filter((name) => ` ${name}`.toLowerCase().includes(` ${typed.toLowerCase()}`))
    .slice(0, MOST_NAMES)
    .map((name) => ({
      label: name,
      take() {
        box.setRangeText(`${name} `, box.selectionStart - typed.length, box.selectionStart, "end");
        fill(box, box.value);
      },
    }));
}

function draw(box) {
  const items = choices.map(({ label, about }, place) => {
    const item = Object.assign(document.createElement("li"), { id: `completion-${place}`, role: "option" });
    item.ariaSelected = String(place === chosen);
    item.append(
      Object.assign(document.createElement("b"), { textContent: label }),
      Object.assign(document.createElement("small"), { textContent: about ?? "" }),
    );
    return item;
  });
  list().replaceChildren(...items);
  list().hidden = !items.length;
  list().style.setProperty("--above", `${innerHeight - box.getBoundingClientRect().top + 6}px`);
  items[chosen]?.scrollIntoView({ block: "nearest" });
  if (items.length) box.setAttribute("aria-activedescendant", items[chosen].id);
  else box.removeAttribute("aria-activedescendant");
}

function offer(box, offered) {
  [choices, chosen] = [offered, 0];
  draw(box);
}

on("input", "#box", (box) => {
  const move = box.value.match(/^\/(\S*)$/);
  const name = box.value.slice(0, box.selectionStart).match(/(?:^|\s)@(\S*)$/);
  offer(box, move ? moves(move[1].toLowerCase()) : name ? names(box, name[1]) : []);
  if (name) fetchNames(box);
});

on("keydown", "#box", (box, event) => {
  if (list().hidden || event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: choices.length - 1 }[event.key];
  if (step !== undefined) {
    chosen = (chosen + step) % choices.length;
    draw(box);
  } else if (event.key === "Enter" || event.key === "Tab") choices[chosen].take(box);
  else if (event.key === "Escape") offer(box, []);
  else return;
  event.preventDefault();
});

// Taken on press, because the box must not lose the focus first.
on("mousedown", "#completions", (_, event) => event.preventDefault());
on("click", "#completions li", (item) => choices[[...list().children].indexOf(item)].take(document.getElementById("box")));
on("focusout", "#box", () => list() && (list().hidden = true));
