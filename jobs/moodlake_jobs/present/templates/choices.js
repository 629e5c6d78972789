const titleOf = (view) => view.firstElementChild.textContent;
const wordsOf = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

// Each word may be anywhere in a name, in any order, with or without its accents and punctuation.
// A number must begin a word, or the 02 of February would be found in 2022.
function fits(typed, ...views) {
  const own = views.flatMap((view) => wordsOf(`${titleOf(view)} ${view.dataset.name}`));
  const has = (word) => (/^\d+$/.test(word) ? own.some((each) => each.startsWith(word)) : own.join("").includes(word));
  return wordsOf(typed).every(has);
}

// A month is also found by one of its pairs.
const fittingPart = (typed, view) => [...view.querySelectorAll(".view")].find((part) => fits(typed, view, part));
const matching = (views, typed) => views.filter((view) => fits(typed, view) || fittingPart(typed, view));

// A list with a search box of its own. Returns a function that shows the chosen view in it.
function selector(box, key, views, ...leading) {
  const [select, search, hint] = ["select", "input", "output"].map((tag) => box.querySelector(tag));
  const pick = (name, others) => choose({ [key]: leading.length && !name ? null : name, ...others }, box);
  const matches = () => matching(views, search?.value ?? "");
  select.addEventListener("change", () => pick(select.value));
  search?.addEventListener("input", redraw);
  search?.addEventListener("keydown", (event) => {
    const [found] = matches();
    if (event.key !== "Enter" || !search.value || !found) return;
    const part = fits(search.value, found) ? null : fittingPart(search.value, found);
    search.value = "";
    pick(found.dataset.name, part && { [part.closest(".choice").dataset.key]: part.dataset.name });
  });
  return (current) => {
    const found = matches();
    const listed = views.filter((view) => view === current || found.includes(view));
    select.replaceChildren(...leading, ...listed.map((view) => new Option(titleOf(view), view.dataset.name)));
    select.value = current?.dataset.name ?? "";
    const enter = found.length ? ` Enter chooses ${titleOf(found[0])}.` : "";
    if (hint) hint.value = search.value && `The list has ${found.length} of ${views.length}.${enter}`;
  };
}

function picker(choice) {
  const own = (path) => choice.querySelector(`:scope > ${path}`);
  const { key, follows } = choice.dataset;
  const views = [...own(".views").children];
  const sorted = [...views].sort((a, b) => a.dataset.name.localeCompare(b.dataset.name, "en", { numeric: true }));
  const named = (name) => views.find((view) => view.dataset.name === name);
  const [slider, beside, besideKey] = [own(".picker [type=range]"), own(".picker .beside"), `beside-${key}`];
  const listFirst = selector(own(".picker .selector"), key, sorted);
  const listSecond = beside && selector(beside, besideKey, sorted, new Option("None", ""));

  function show() {
    const wanted = chosen().get(key) ?? chosen().get(follows);
    const first = named(wanted) ?? views[0];
    const second = beside && views.find((view) => view !== first && view === named(chosen().get(besideKey)));
    for (const view of views) {
      view.hidden = view !== first && view !== second;
      view.classList.toggle("second", view === second);
    }
    listFirst(first);
    if (beside) {
      listSecond(second);
      own(".comparison").hidden = !second;
    }
    if (slider) slider.value = sorted.indexOf(first);
    // A choice within a view, such as a month's pair, need not exist in the next view.
    own(".warning").hidden = !wanted || Boolean(named(wanted) || choice.closest(".view"));
    own(".warning").textContent = `This panel has nothing for ${wanted}. It shows ${titleOf(first)}.`;
  }

  if (slider) onSlide(slider, () => ({ [key]: sorted[slider.value].dataset.name }));
  addEventListener("choice", show);
}

document.querySelectorAll(".choice").forEach(picker);
