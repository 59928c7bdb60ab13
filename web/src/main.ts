// The puzzle's form, the tabs and the address, kept in step.
import { Check } from "./check";
import { element, messageOf, part, pegLetter, say, set } from "./dom";
import { ask, type Opened, type Stated, startEngine } from "./engine";
import { linkTo, readLink, type ViewName } from "./link";
import { Play } from "./play";
import { Search } from "./search";
import type { View } from "./view";
import { Watch } from "./watch";

const views: Record<ViewName, View> = {
  play: new Play(),
  watch: new Watch(),
  search: new Search(),
  check: new Check(),
};
const viewNames = Object.keys(views) as ViewName[];
const problem = part("problem");
const rules = element("rules", HTMLSelectElement);
const field = (id: string) => element(id, HTMLInputElement);
let opened: Opened;
let current: ViewName = "play";

function show(stated: Stated, view: ViewName): void {
  opened = ask("open", { puzzle: stated });
  views[current].leave();
  current = view;
  say(problem, "");
  const { puzzle, title } = opened;
  document.title = `Tower of Hanoi: ${title}`;
  for (const key of ["discs", "pegs", "from", "to"] as const)
    field(key).value = String(puzzle[key]);
  if (![...rules.options].some(({ value }) => value === puzzle.rules)) {
    rules.add(new Option(puzzle.rules));
  }
  rules.value = puzzle.rules;
  for (const name of viewNames) {
    part(name).hidden = name !== view;
    set(part(`${name}-tab`), {
      "aria-selected": String(name === view),
      tabindex: name === view ? 0 : -1,
    });
  }
  views[view].enter(opened);
}

function change(stated: Stated, view = current): void {
  try {
    show(stated, view);
    history.replaceState(null, "", linkTo(opened.puzzle, view));
  } catch (error) {
    say(problem, messageOf(error), "bad");
  }
}

function followLink(): void {
  try {
    const { stated, view } = readLink(location);
    show(stated, view);
  } catch (error) {
    show({ discs: 4 }, "play");
    say(problem, `This link cannot be opened, so here are four discs. ${messageOf(error)}`, "bad");
  }
}

// A new size takes the usual ends, and a position that shows every disc sets the size.
function readForm({ target }: Event): void {
  const [discs, pegs, from, to] = ["discs", "pegs", "from", "to"].map((id) => field(id).value);
  const stated: Stated = {
    discs,
    pegs,
    rules: rules.value,
    from: from || undefined,
    to: to || undefined,
  };
  if (target === field("pegs")) stated.from = stated.to = undefined;
  for (const end of ["from", "to"] as const) {
    const spellsOut = field(end).value.length > 1;
    if (spellsOut && target === field("discs")) stated[end] = undefined;
    if (spellsOut && target === field(end)) stated.discs = undefined;
  }
  change(stated);
}

function randomStart(): void {
  const { puzzle, start, goal } = opened;
  let from = start.letters;
  while (puzzle.discs > 0 && (from === start.letters || from === goal.letters)) {
    const anyPeg = () => pegLetter(Math.floor(Math.random() * puzzle.pegs));
    from = Array.from({ length: puzzle.discs }, anyPeg).join("");
  }
  change({ ...puzzle, from: from || undefined });
}

function listen(): void {
  const form = element("puzzle", HTMLFormElement);
  form.onchange = readForm;
  form.onsubmit = (event) => event.preventDefault();
  part("random").onclick = randomStart;
  viewNames.forEach((name, index) => {
    const tab = part(`${name}-tab`);
    tab.onclick = () => change(opened.puzzle, name);
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: viewNames.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = part(`${viewNames[(index + step) % viewNames.length]}-tab`);
      next.focus();
      next.click();
    };
  });
  addEventListener("hashchange", followLink);
}

startEngine().then(
  () => {
    listen();
    followLink();
  },
  () => say(problem, "This page needs a browser that allows WebAssembly.", "bad"),
);
