/** Makes a link work when what it leads to is folded away or filtered out. */
export function watchLinks(): void {
  // A link to the place that the address already names changes no hash.
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest<HTMLAnchorElement>('a[href^="#"]') : null;
    if (link?.hash === location.hash) setTimeout(reveal);
  });
  addEventListener("hashchange", reveal);
  reveal();
}

function reveal(): void {
  const item = document.getElementById(location.hash.slice(1));
  if (!item?.matches("[data-effect]")) return;
  const own = item.querySelector("details");
  for (let element: HTMLElement | null = own ?? item; element; element = element.parentElement) {
    element.hidden = false;
    if (element instanceof HTMLDetailsElement) element.open = true;
  }
  item.closest("section")?.querySelector(".no-match")?.toggleAttribute("hidden", true);
  item.scrollIntoView();
  item.querySelector<HTMLElement>("summary, a")?.focus({ preventScroll: true });
}
