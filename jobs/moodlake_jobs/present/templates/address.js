// The URL's fragment holds every choice, and the page is drawn from it and from nothing else.
// `at` is the panel or section that was last used, and decides which section is shown.

let dragged = {}; // a slider's value, until it is let go

function chosen(changes = dragged) {
  const state = new URLSearchParams(location.hash.slice(1));
  for (const [key, name] of Object.entries(changes)) {
    if (name === null) state.delete(key);
    else state.set(key, name);
  }
  return state;
}

const redraw = () => dispatchEvent(new Event("choice"));
const choicesWhere = (test) => [...document.querySelectorAll(".choice")].filter((each) => test(each.dataset));

// Makes an entry in the history. A null takes a choice back, and so do the choices that follow it.
function choose(changes, element) {
  const followers = choicesWhere(({ follows }) => follows in changes).map((each) => [each.dataset.key, null]);
  const at = element.closest("article, section").id;
  dragged = {};
  location.assign(`#${chosen({ ...Object.fromEntries(followers), ...changes, at })}`);
  redraw();
}

// A whole drag makes one entry.
function onSlide(slider, changes) {
  slider.addEventListener("input", () => {
    dragged = changes();
    redraw();
  });
  slider.addEventListener("change", () => choose(changes(), slider));
}

// A link that was typed, such as #sector=Energy, leads to the first panel with that choice.
function place() {
  const state = chosen();
  const named = document.getElementById(state.get("at") ?? location.hash.slice(1));
  return named ?? choicesWhere(({ key }) => state.has(key))[0]?.closest("article");
}

function showSection() {
  const section = place()?.closest("section") ?? document.querySelector("section");
  const links = document.querySelectorAll("nav a");
  document.querySelectorAll("section").forEach((each, n) => {
    each.hidden = each !== section;
    links[n].ariaCurrent = each.hidden ? null : "page";
  });
  place()?.closest("details")?.setAttribute("open", "");
}

function scrollToPlace() {
  if (place()?.matches("article")) place().scrollIntoView();
  else scrollTo(0, 0);
}

for (const link of document.querySelectorAll('a[href^="#"]')) {
  const { at, ...views } = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  const target = document.getElementById(at);
  const isThere = (name) => [...target.querySelectorAll(".view")].some((view) => view.dataset.name === name);
  link.hidden = !target || !Object.values(views).every(isThere);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    choose(views, target);
    scrollToPlace();
  });
}
addEventListener("choice", showSection);
addEventListener("hashchange", () => {
  const isElsewhere = place()?.closest("[hidden], details:not([open])");
  redraw();
  if (isElsewhere) scrollToPlace();
});
addEventListener("DOMContentLoaded", () => {
  redraw();
  if (performance.getEntriesByType("navigation")[0].type === "navigate") scrollToPlace();
});
