// Joins a stretch of the journal to what is already shown, without moving what is being read.

const scroller = document.getElementById("journal");
const shown = document.getElementById("entries");
const readOn = document.getElementById("read-on");
const entriesOf = (parent) => [...parent.querySelectorAll(":scope > .entry")];
const order = (entry) => entry.id.slice(1).split(".").map(Number);

function precedes(a, b) {
  const [x, y] = [order(a), order(b)];
  return (x[0] - y[0] || x[1] - y[1] || (x[2] ?? 0) - (y[2] ?? 0)) < 0;
}

const atEnd = () => scroller.scrollTop > -40;
export const isFollowing = () => atEnd() || !readOn.hidden;

export function toEnd() {
  readOn.hidden = true;
  scroller.scrollTo(0, 0);
}

// When more has arrived than fits, the reader starts at its beginning and is shown the way on.
export function readFrom(entry) {
  const above = scroller.getBoundingClientRect().top - entry.getBoundingClientRect().top;
  if (above <= 40) return;
  scroller.scrollTop -= above;
  readOn.hidden = false;
}

readOn.addEventListener("click", () => scroller.scrollBy(0, Math.max(scroller.clientHeight - 64, 48)));
scroller.addEventListener("scroll", () => {
  if (readOn.hidden || scroller.scrollTop < -8) return;
  if (readOn === document.activeElement) scroller.focus();
  readOn.hidden = true;
});

// Returns the entries that are newer than any shown before.
export function merge(fresh) {
  const [old, arriving] = [entriesOf(shown), entriesOf(fresh)];
  const joins = arriving.some((entry) => document.getElementById(entry.id));
  const anchor = atEnd() ? null : old.find((entry) => entry.getBoundingClientRect().top > 0);
  const top = anchor?.getBoundingClientRect().top;

  const before = joins && fresh.querySelector("#earlier") ? old.filter((e) => precedes(e, arriving[0])) : [];
  const after = joins && fresh.querySelector("#later") ? old.filter((e) => precedes(arriving.at(-1), e)) : [];
  const unchanged = (entry) => {
    const same = document.getElementById(entry.id);
    return same?.innerHTML === entry.innerHTML ? same : entry;
  };
  arrange([
    (before.length ? shown : fresh).querySelector("#earlier"),
    ...before,
    ...arriving.map(unchanged),
    ...after,
    (after.length ? shown : fresh).querySelector("#later"),
    fresh.querySelector("#blank"),
  ]);

  const still = anchor && document.getElementById(anchor.id);
  if (still) scroller.scrollTop += still.getBoundingClientRect().top - top;
  return arriving.filter((entry) => entry.isConnected && shown.contains(entry) && (!old.length || precedes(old.at(-1), entry)));
}

function arrange(nodes) {
  const wanted = new Set(nodes.filter(Boolean));
  for (const node of [...shown.children]) if (!wanted.has(node)) node.remove();
  let next = shown.firstElementChild;
  for (const node of wanted) {
    if (node === next) next = next.nextElementSibling;
    else shown.insertBefore(node, next);
  }
}

export function highlight(id) {
  shown.querySelector(".current")?.classList.remove("current");
  const entry = id && document.getElementById(id);
  entry?.classList.add("current");
  return entry;
}
