// Back closes an open form or returns to the story, and only then leaves the campaign.

const closer = () => document.querySelector("body:not([data-tab=story]) [data-show=story]") ?? document.querySelector("[data-close]");

export function catchBack() {
  if (closer() && !history.state?.caught) history.pushState({ caught: true }, "");
}

addEventListener("popstate", ({ state }) => {
  if (state?.caught) return;
  if (closer()) closer().click();
  // Whatever was open has been closed some other way, so this Back meant the page before.
  else history.back();
});
