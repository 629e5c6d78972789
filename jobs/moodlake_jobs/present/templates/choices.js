// The URL's fragment holds every choice, and the page is drawn from it and from nothing else.

const chosen = () => new URLSearchParams(location.hash.slice(1));
const titleOf = (view) => view.firstElementChild.textContent;

// `at` is where a shared link opens. A drag, or typing, replaces its entry in the history.
function choose(changes, at, replace = false) {
  const state = chosen();
  for (const [key, name] of [...state, ...Object.entries({ ...changes, at })]) {
    if (name) state.set(key, name);
    else state.delete(key);
  }
  location[replace ? "replace" : "assign"](`#${state}`);
  dispatchEvent(new Event("choice"));
}

function picker(choice) {
  const own = (selector) => choice.querySelector(`:scope > ${selector}`);
  const { key } = choice.dataset;
  const views = [...own(".views").children];
  const sorted = [...views].sort((a, b) => a.dataset.name.localeCompare(b.dataset.name, "en", { numeric: true }));
  const [select, beside] = own(".picker").querySelectorAll("select");
  const [slider, search] = ["range", "search"].map((type) => own(`.picker [type=${type}]`));
  const besideKey = `beside-${key}`;
  const named = (name) => views.find((view) => view.dataset.name === name);
  const pick = (changes, replace) => choose(changes, choice.closest("article").id, replace);
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const matches = () => sorted.filter((view) => plain(view.dataset.name).includes(plain(search?.value ?? "")));
  let first, second;

  function list(control, current, ...leading) {
    const found = new Set(matches());
    const listed = sorted.filter((view) => view === current || found.has(view));
    control.replaceChildren(...leading, ...listed.map((view) => new Option(titleOf(view), view.dataset.name)));
    control.value = current?.dataset.name ?? "";
  }

  function show() {
    const wanted = chosen().get(key);
    first = named(wanted) ?? views[0];
    second = beside && views.find((view) => view !== first && view === named(chosen().get(besideKey)));
    for (const view of views) {
      view.hidden = view !== first && view !== second;
      view.classList.toggle("second", view === second);
    }
    list(select, first);
    if (beside) {
      list(beside, second, new Option("None", ""));
      own(".comparison").hidden = !second;
    }
    if (slider) slider.value = sorted.indexOf(first);
    const found = matches();
    const hint = found.length ? ` Enter chooses ${titleOf(found[0])}.` : "";
    own(".picker output").value = search?.value ? `The list has ${found.length} of ${views.length}.${hint}` : "";
    // A choice within a view, such as a month's pair, need not exist in the next view.
    own(".warning").hidden = !wanted || Boolean(named(wanted) || choice.closest(".view"));
    own(".warning").textContent = `This panel has nothing for ${wanted}. It shows ${titleOf(first)}.`;
  }

  select.addEventListener("change", () => pick({ [key]: select.value }));
  beside?.addEventListener("change", () => pick({ [besideKey]: beside.value }));
  slider?.addEventListener("input", () => pick({ [key]: sorted[slider.value].dataset.name }, true));
  search?.addEventListener("input", show);
  search?.addEventListener("keydown", (event) => {
    const [found] = matches();
    if (event.key !== "Enter" || !found) return;
    search.value = "";
    pick({ [key]: found.dataset.name });
  });
  addEventListener("choice", show);
}

document.querySelectorAll(".choice").forEach(picker);
for (const link of document.querySelectorAll('a[href^="#"]')) {
  link.addEventListener("click", (event) => {
    const at = link.getAttribute("href").slice(1);
    event.preventDefault();
    choose({}, at);
    document.getElementById(at).scrollIntoView();
  });
}
addEventListener("hashchange", () => dispatchEvent(new Event("choice")));
addEventListener("DOMContentLoaded", () => {
  dispatchEvent(new Event("choice"));
  const isFirstVisit = performance.getEntriesByType("navigation")[0].type === "navigate";
  if (isFirstVisit) document.getElementById(chosen().get("at"))?.scrollIntoView();
});
