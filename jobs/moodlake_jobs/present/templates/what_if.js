const signed = (value, digits = 2) => (Number(value.toFixed(digits)) < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);

// As `moodlake simulate`: H ← tanh(HW + b), where b makes the baseline a fixed point.
function settle(weights, baseline, held) {
  const input = (state, to) => state.reduce((sum, value, from) => sum + value * weights[from][to], 0);
  const within = (value) => Math.max(-1 + 1e-12, Math.min(1 - 1e-12, value));
  const bias = baseline.map((value, n) => Math.atanh(within(value)) - input(baseline, n));
  let state = baseline.map((value, n) => held.get(n) ?? value);
  for (let step = 0; step < 10000; step++) {
    const next = state.map((_, n) => held.get(n) ?? Math.tanh(input(state, n) + bias[n]));
    if (next.every((value, n) => Math.abs(value - state[n]) < 1e-9)) return next;
    state = next;
  }
  return null;
}

function whatIf(form) {
  const { weights, stars } = stored(form);
  const outcome = (state) => (stars ? Math.min(5, Math.max(1, stars[0] + stars[1] * state.at(-1))) : state.at(-1));
  const shown = (state) => (stars ? outcome(state).toFixed(2) : signed(outcome(state)));
  const [panel, sliders] = [form.closest("article"), [...form.querySelectorAll("input")]];
  const keyOf = (slider) => `${panel.id}.${slider.name}`;

  function show() {
    const inAddress = sliders.map((slider, n) => [n, parseFloat(chosen().get(keyOf(slider)))]);
    const held = new Map(inAddress.filter(([, value]) => Math.abs(value) <= 1));
    const baseline = stored(panel.querySelector(".view:not([hidden])"));
    const state = settle(weights, baseline, held);
    form.querySelector(".now").value = state ? shown(state) : "?";
    form.querySelector(".change").value = state
      ? `${signed(outcome(state) - outcome(baseline), 3)} from ${shown(baseline)}`
      : "The map does not converge.";
    sliders.forEach((slider, n) => {
      slider.value = (state ?? baseline)[n];
      slider.nextElementSibling.value = signed((state ?? baseline)[n]);
      slider.parentElement.classList.toggle("held", held.has(n));
    });
  }

  for (const slider of sliders) onSlide(slider, () => ({ [keyOf(slider)]: slider.value }));
  const released = Object.fromEntries(sliders.map((slider) => [keyOf(slider), null]));
  form.querySelector("button").addEventListener("click", () => choose(released, form));
  addEventListener("choice", show);
}

document.querySelectorAll(".what-if").forEach(whatIf);
