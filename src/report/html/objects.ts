import type { Effect } from "../../controllers/verdict.ts";
import { groupBy } from "../../manifest/collections.ts";
import { plural } from "../../manifest/messages.ts";
import { briefDiff, rankOfChange } from "../changes/listing.ts";
import type { ObjectChange } from "../model.ts";
import { describeObject } from "../phrases.ts";
import { countMarked, diffBlock } from "./diff.ts";
import type { Links } from "./links.ts";
import { disclosure, element, phrase, separated, type Content } from "./markup.ts";
import { badge, filterAttributes, section, type HtmlOptions } from "./parts.ts";

/** A diff starts open when it has at most `each` lines, and those of its list have at most `together`. */
const OPEN_LINES = { each: 40, together: 200 };

/** The findings can fill the first screen, so the top of the page tells of the highlighted objects below them. */
export function highlightsLink(changes: readonly ObjectChange[], { anchorOf }: Links): Content {
  const highlighted = inOrder(changes).filter(({ highlights }) => highlights.length > 0);
  const [first] = highlighted;
  const label = `Access or traffic changes in ${plural(highlighted.length, "object")}`;
  return first && element("p", {}, element("a", { href: `#${anchorOf(first)}` }, label));
}

function inOrder(changes: readonly ObjectChange[]): ObjectChange[] {
  return [...groupBy(changes, rankOfChange)].sort(([a], [b]) => a - b).flatMap(([, same]) => same);
}

export function objectsSection(
  changes: readonly ObjectChange[],
  links: Links,
  { diff: hasDiffs = true }: HtmlOptions,
): Content {
  if (changes.length === 0) return undefined;
  const sorted = groupBy(inOrder(changes), ({ highlights, onlyVersionLabels }) =>
    highlights.length > 0 ? "first" : onlyVersionLabels ? "labels" : "rest",
  );
  const [first = [], rest = [], labels = []] = (["first", "rest", "labels"] as const).map((key) => sorted.get(key));
  const hasTargets = new Set(changes.map(({ target }) => target)).size > 1;
  const item = (change: ObjectChange, open: boolean) => {
    const effects = [...new Set(links.findingsOn(change).map(({ effect }) => effect))];
    const title = element(hasDiffs ? "summary" : "p", { class: "title" }, titleOf(change, effects, hasTargets));
    return element(
      "li",
      { id: links.anchorOf(change), class: "object", ...filterAttributes(change, effects) },
      hasDiffs ? element("details", { open }, title, bodyOf(change, links)) : title,
    );
  };
  const list = (items: readonly ObjectChange[], mayOpen: boolean) => {
    const short = items.filter((change) => linesIn(change) <= OPEN_LINES.each);
    const fits = short.reduce((sum, change) => sum + linesIn(change), 0) <= OPEN_LINES.together;
    const open = new Set(mayOpen && fits ? short : []);
    return element(
      "ul",
      { class: "box" },
      items.map((change) => item(change, open.has(change))),
    );
  };
  const group = (items: readonly ObjectChange[], ...body: Content[]) =>
    items.length > 0 && element("div", { "data-group": true }, body);
  const button = (id: string, label: string) => element("button", { id, type: "button" }, label);
  return section(
    "objects",
    "Changed objects",
    hasDiffs &&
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

function linesIn(change: ObjectChange): number {
  return briefDiff(change).split("\n").length;
}

function titleOf(change: ObjectChange, effects: readonly Effect[], hasTargets: boolean): Content {
  const { target, cluster, highlights, descriptions, renamedTo } = change;
  const diff = briefDiff(change);
  const [added, removed] = [countMarked(diff, "+"), countMarked(diff, "-")];
  const where = [cluster && !target.startsWith(`${cluster}/`) && cluster, hasTargets && target].filter(Boolean);
  const badges = [...(renamedTo ? [] : [change.change]), ...effects].filter(
    (kind) => kind !== "changed" && kind !== "none",
  );
  return [
    element(
      "span",
      { class: "name" },
      phrase(describeObject(change) + (renamedTo ? ` (${renamedTo.message})` : "")),
      badges.map((kind) => [" ", badge(kind)]),
      where.length > 0 && [" ", element("span", { class: "place" }, where.join(" · "))],
      highlights.map((highlight) => [" ", element("span", { class: "highlight" }, phrase(highlight))]),
    ),
    " ",
    element(
      "span",
      { class: "size" },
      descriptions && `${plural(descriptions.count, "description")} `,
      added > 0 && element("span", { class: "good" }, `+${added} `),
      removed > 0 && element("span", { class: "bad" }, `−${removed}`),
    ),
  ];
}

function bodyOf(change: ObjectChange, links: Links): Content {
  const { descriptions } = change;
  const diff = briefDiff(change);
  const toFindings = links
    .findingsOn(change)
    .map((finding) => element("a", { href: `#${links.anchorOf(finding)}` }, "Go to its finding"));
  return [
    diff ? diffBlock(diff) : element("p", {}, descriptions ? "Only descriptions differ." : "No field differs."),
    descriptions &&
      disclosure(`The diff with its ${plural(descriptions.count, "description")}`, diffBlock(change.diff)),
    toFindings.length > 0 && element("p", { class: "aside" }, separated(toFindings, " · ")),
  ];
}
