import { groupBy } from "../../manifest/collections.ts";
import { plural } from "../../manifest/messages.ts";
import type { ObjectChange, Report } from "../model.ts";
import { describeObject } from "../phrases.ts";
import { countMarked, diffBlock } from "./diff.ts";
import type { Links } from "./links.ts";
import { disclosure, element, phrase, separated, type Content } from "./markup.ts";
import { effectBadge, filterAttributes, section } from "./parts.ts";

/** A diff starts open when it has at most `each` lines, and those of its list have at most `together`. */
const OPEN_LINES = { each: 40, together: 200 };

export function objectsSection({ changes }: Report, links: Links): Content {
  if (changes.length === 0) return undefined;
  const sorted = groupBy(changes, ({ highlights, onlyVersionLabels }) =>
    highlights.length > 0 ? "first" : onlyVersionLabels ? "labels" : "rest",
  );
  const [first = [], rest = [], labels = []] = (["first", "rest", "labels"] as const).map((key) => sorted.get(key));
  const hasTargets = new Set(changes.map(({ target }) => target)).size > 1;
  const list = (items: readonly ObjectChange[], mayOpen: boolean) => {
    const short = items.filter((change) => linesIn(change) <= OPEN_LINES.each);
    const fits = short.reduce((sum, change) => sum + linesIn(change), 0) <= OPEN_LINES.together;
    const open = new Set(mayOpen && fits ? short : []);
    return element(
      "ul",
      { class: "box" },
      items.map((change) => objectItem(change, links, { isOpen: open.has(change), hasTargets })),
    );
  };
  const group = (items: readonly ObjectChange[], ...body: Content[]) =>
    items.length > 0 && element("div", { "data-group": true }, body);
  const button = (id: string, label: string) => element("button", { id, type: "button" }, label);
  return section(
    "objects",
    "Changed objects",
    element("p", { class: "tools needs-script" }, button("expand", "Expand all"), button("collapse", "Collapse all")),
    group(first, element("h3", {}, "Access and traffic"), list(first, true)),
    group(rest, first.length > 0 && element("h3", {}, "Other changes"), list(rest, true)),
    group(
      labels,
      disclosure(
        [`${plural(labels.length, "object")} changed only in version labels`, element("span", { class: "matches" })],
        list(labels, false),
      ),
    ),
    element("p", { class: "no-match", hidden: true }, "No object matches the filters."),
  );
}

function shownDiff({ diff, descriptions }: ObjectChange): string {
  return descriptions?.diffWithout ?? diff;
}

function linesIn(change: ObjectChange): number {
  return shownDiff(change).split("\n").length;
}

function objectItem(change: ObjectChange, links: Links, layout: { isOpen: boolean; hasTargets: boolean }): Content {
  const { target, cluster, highlights, descriptions } = change;
  const findings = links.findingsOn(change);
  const effects = [...new Set(findings.map(({ effect }) => effect))];
  const diff = shownDiff(change);
  const [added, removed] = [countMarked(diff, "+"), countMarked(diff, "-")];
  const where = [cluster && !target.startsWith(`${cluster}/`) && cluster, layout.hasTargets && target].filter(Boolean);
  const summary = [
    element(
      "span",
      { class: "name" },
      phrase(describeObject(change)),
      change.change !== "changed" && [" ", element("span", { class: `badge ${change.change}` }, change.change)],
      effects.map((effect) => effect !== "none" && [" ", effectBadge(effect)]),
      where.length > 0 && [" ", element("span", { class: "place" }, where.join(" · "))],
      highlights.map((highlight) => [" ", element("span", { class: "highlight" }, phrase(highlight))]),
    ),
    " ",
    element(
      "span",
      { class: "size" },
      descriptions && `${plural(descriptions.count, "description")} `,
      added > 0 && element("span", { class: "accepted" }, `+${added} `),
      removed > 0 && element("span", { class: "blocks" }, `−${removed}`),
    ),
  ];
  const toFindings = findings.map((finding) =>
    element("a", { href: `#${links.anchorOf(finding)}` }, "Go to its finding"),
  );
  return element(
    "li",
    { id: links.anchorOf(change), class: "object", ...filterAttributes(change, effects) },
    element(
      "details",
      { open: layout.isOpen },
      element("summary", {}, summary),
      diff ? diffBlock(diff) : element("p", {}, descriptions ? "Only descriptions differ." : "No field differs."),
      descriptions &&
        disclosure(`The diff with its ${plural(descriptions.count, "description")}`, diffBlock(change.diff)),
      toFindings.length > 0 && element("p", { class: "aside" }, separated(toFindings, " · ")),
    ),
  );
}
