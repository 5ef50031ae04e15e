/** A folded list opens by itself when a filter leaves this few in it. */
const FEW = 10;

const texts = new WeakMap<Element, string>();

export function watchFilters(form: HTMLFormElement): void {
  const sections = [...document.querySelectorAll<HTMLElement>("#findings, #objects")].map(filterOf);
  let isDue = false;
  // Keys that are typed while a long list is filtered count as one change. A reset is seen only once it is done.
  const update = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      const matches = testOf(form);
      for (const filter of sections) filter(matches);
    });
  };
  form.addEventListener("input", update);
  form.addEventListener("reset", update);
  form.addEventListener("submit", (event) => event.preventDefault());
}

type Test = (item: HTMLElement) => boolean;

function testOf(form: HTMLFormElement): Test {
  const words = form.querySelector("input")?.value.toLowerCase().match(/\S+/g) ?? [];
  const chosen = [...form.querySelectorAll("select")].filter(({ selectedIndex }) => selectedIndex > 0);
  const tests = chosen.map(({ name, value }): Test => {
    if (name === "effect") return ({ dataset }) => dataset.effect?.split(" ").includes(value) ?? false;
    return ({ dataset }) => dataset[name] === value;
  });
  return (item) => tests.every((test) => test(item)) && words.every((word) => textOf(item).includes(word));
}

function textOf(element: HTMLElement): string {
  const text = texts.get(element) ?? `${element.textContent} ${element.dataset.text ?? ""}`.toLowerCase();
  texts.set(element, text);
  return text;
}

function filterOf(section: HTMLElement): (matches: Test) => void {
  const itemsIn = (parent: Element) => [...parent.querySelectorAll<HTMLElement>("[data-effect]")];
  const items = itemsIn(section);
  const groups = [...section.querySelectorAll<HTMLElement>("[data-group]")].map((group) => ({
    group,
    members: itemsIn(group),
    fold: group.querySelector<HTMLDetailsElement>(":scope > details"),
    note: group.querySelector(":scope > div > p > .matches, :scope > details > summary > .matches"),
  }));
  const countShown = (some: readonly HTMLElement[]) => some.filter(({ hidden }) => !hidden).length;
  return (matches) => {
    for (const item of items) item.toggleAttribute("hidden", !matches(item));
    for (const { group, members, fold, note } of groups) {
      const shown = countShown(members);
      group.toggleAttribute("hidden", shown === 0);
      if (!fold || shown === 0) continue;
      if (shown < members.length && shown <= FEW) fold.open = true;
      note?.replaceChildren(shown < members.length ? ` (${shown} shown)` : "");
    }
    const shown = countShown(items);
    section.querySelector(".no-match")?.toggleAttribute("hidden", shown > 0);
    const count = shown < items.length ? `${shown} of ${items.length}` : String(shown);
    document.getElementById(`${section.id}-count`)?.replaceChildren(count);
  };
}
