import { watchFilters } from "./filter.ts";
import { watchLinks } from "./reveal.ts";

document.documentElement.classList.add("has-script");

const form = document.querySelector("form");
if (form) watchFilters(form);
watchLinks();

for (const [id, isOpen] of Object.entries({ expand: true, collapse: false }))
  document.getElementById(id)?.addEventListener("click", () => {
    const folds = "#objects [data-group] > details, .object:not([hidden]) > details";
    for (const details of document.querySelectorAll<HTMLDetailsElement>(folds)) details.open = isOpen;
  });

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.matches(".copyable button")) void copy(target);
});

async function copy(button: HTMLButtonElement): Promise<void> {
  const text = button.previousElementSibling;
  if (!text) return;
  getSelection()?.selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served without TLS, or in a frame, has no clipboard.
    button.textContent = "Selected";
  }
  button.addEventListener("blur", () => (button.textContent = "Copy"), { once: true });
}
