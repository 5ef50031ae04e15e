import { EFFECTS } from "../../controllers/verdict.ts";
import { compareText } from "../../manifest/json.ts";
import type { Finding, ObjectChange } from "../model.ts";
import type { Links } from "./links.ts";
import { element, type Content } from "./markup.ts";

/** The form that `browser/filter.ts` reads. A list that offers no choice is left out. */
export function filterForm(findings: readonly Finding[], changes: readonly ObjectChange[], links: Links): Content {
  const items = [...findings, ...changes];
  if (items.length === 0) return undefined;
  const effects = new Set<string>(findings.map(({ effect }) => effect));
  const hasBareObjects = changes.some((change) => links.findingsOn(change).length === 0);
  const valuesOf = (key: "cluster" | "namespace") =>
    [...new Set(items.map((item) => item[key] ?? ""))].sort(compareText);
  return element(
    "form",
    { id: "filters", class: "needs-script", role: "search", autocomplete: "off" },
    element(
      "label",
      { class: "text" },
      "Text",
      element("input", { type: "search", name: "text", placeholder: "Name, target, reason or diff" }),
    ),
    choice(
      "Effect",
      [...EFFECTS.filter((effect) => effects.has(effect)), ...(hasBareObjects ? [""] : [])],
      "(no finding)",
    ),
    choice("Cluster", valuesOf("cluster"), "(not named)"),
    choice("Namespace", valuesOf("namespace"), "(none)"),
    element("button", { type: "reset" }, "Clear"),
    element(
      "nav",
      { "aria-label": "Sections" },
      findings.length > 0 && counter("findings", "Findings", findings.length),
      changes.length > 0 && counter("objects", "Objects", changes.length),
    ),
  );
}

function choice(label: string, values: readonly string[], empty: string): Content {
  if (values.length < 2) return undefined;
  const options = values.map((value) => element("option", { value }, value || empty));
  const name = label.toLowerCase();
  return element(
    "label",
    {},
    label,
    element("select", { name, "aria-label": label }, element("option", {}, "All"), options),
  );
}

function counter(section: string, label: string, count: number): Content {
  const attributes = { href: `#${section}`, "aria-live": "polite", "aria-atomic": "true" };
  return element("a", attributes, `${label}: `, element("span", { id: `${section}-count` }, String(count)));
}
