import { code, plural } from "../../manifest/messages.ts";
import type { Finding, ObjectChange, Report } from "../model.ts";
import {
  alternativeOf,
  dangersOf,
  describeObject,
  describePods,
  describeSubject,
  hazardsOf,
  locator,
  sharedPlaceOf,
} from "../phrases.ts";
import { messagesOf, type Group, type ReportSections } from "../rows.ts";
import type { Links } from "./links.ts";
import { disclosure, element, phrase, separated, type Content } from "./markup.ts";
import {
  effectBadge,
  filterAttributes,
  gateBlock,
  OPEN_ITEMS,
  placeOnPage,
  section,
  type HtmlOptions,
} from "./parts.ts";

interface Context {
  readonly links: Links;
  readonly locate: (finding: Finding) => string | undefined;
  readonly options: HtmlOptions;
}

export function findingsSection(report: Report, sections: ReportSections, links: Links, options: HtmlOptions): Content {
  const { rows, quiet } = sections;
  const context = { links, locate: locator(report), options };
  const list = (groups: readonly Group<Finding>[]) =>
    element(
      "ul",
      { class: "box" },
      groups.map((group) => rowItem(group, context)),
    );
  if (report.findings.length === 0) return undefined;
  return section(
    "findings",
    "Findings",
    rows.length > 0 && element("div", { "data-group": true }, list(rows)),
    quiet.length > 0 &&
      element(
        "div",
        { "data-group": true },
        disclosure(`${quiet.flat().length} changed without a restart`, list(quiet)),
      ),
    element("p", { class: "no-match", hidden: true }, "No finding matches the filters."),
  );
}

function rowItem(row: Group<Finding>, context: Context): Content {
  const [{ effect, certainty, avoidable, warnings }] = row;
  const remarks = [...(certainty === "certain" ? [] : [certainty]), ...(avoidable ? ["avoidable"] : [])];
  const pods = describePods(row);
  const causes = row.map((finding) => context.links.causesOf(finding));
  const shared = (causes[0] ?? []).filter((cause) => causes.every((others) => others.includes(cause)));
  const members = element(
    "ul",
    { class: "members" },
    row.map((finding, at) => {
      const own = (causes[at] ?? []).filter((cause) => !shared.includes(cause));
      return memberItem(finding, row.length > 1, own, context);
    }),
  );
  const subject = [phrase(describeSubject(row, context.locate)), element("span", { class: "matches" })];
  return element(
    "li",
    { class: "row", "data-group": true },
    element(
      "div",
      {},
      effect === "none" && warnings.length > 0
        ? element("span", { class: "badge warning" }, "warning")
        : effectBadge(effect),
      remarks.length > 0 && element("p", { class: "aside" }, remarks.join(", ")),
    ),
    element(
      "div",
      {},
      row.length <= OPEN_ITEMS ? members : disclosure(subject, members),
      element(
        "p",
        { class: "aside" },
        separated(
          [
            ...(pods ? [`Pods: ${pods}`] : []),
            ...dangersOf(row).map((text) => element("strong", { class: "blocks" }, text)),
          ],
          ", ",
        ),
      ),
    ),
    element("div", { class: "why" }, why(row, shared, context)),
  );
}

function memberItem(
  finding: Finding,
  isOneOfMany: boolean,
  causes: readonly ObjectChange[],
  context: Context,
): Content {
  const { links } = context;
  const change = links.changeOf(finding);
  const name = phrase(fullName(finding, context));
  return element(
    "li",
    { id: links.anchorOf(finding), ...filterAttributes(finding, [finding.effect]) },
    change ? element("a", { href: `#${links.anchorOf(change)}` }, name) : name,
    isOneOfMany && finding.downtime && [" ", element("strong", { class: "blocks" }, "downtime")],
    causeLinks(causes, links),
  );
}

function fullName(finding: Finding, { locate }: Context): string {
  const place = locate(finding);
  return place === undefined ? describeObject(finding) : `${describeObject(finding)} in ${code(place)}`;
}

function why(row: Group<Finding>, causes: readonly ObjectChange[], context: Context): Content {
  const [first] = row;
  // The file of an object that goes may be gone too, so it gets no link.
  const linking = first.effect === "delete" || first.effect === "orphan" ? {} : context.options;
  const reasons = messagesOf(row).map((message, at) =>
    element("p", {}, phrase(message), at === 0 && placeOnPage(sharedPlaceOf(row), linking)),
  );
  const hazards = hazardsOf(row).map((hazard) =>
    element("p", {}, element("strong", { class: "hazard" }, "Warning"), ": ", phrase(hazard)),
  );
  const alternative = alternativeOf(first);
  return [
    withRestFolded(reasons, "more reason"),
    withRestFolded(hazards, "more warning"),
    alternative && element("p", { class: "aside" }, phrase(alternative)),
    causeLinks(causes, context.links),
    gateBlock(row, (finding) => fullName(finding, context)),
  ];
}

function causeLinks(causes: readonly ObjectChange[], { anchorOf }: Links): Content {
  const anchors = causes.map((cause) => element("a", { href: `#${anchorOf(cause)}` }, phrase(describeObject(cause))));
  return anchors.length > 0 && element("p", { class: "aside" }, "See the diff of ", separated(anchors, ", "));
}

function withRestFolded(lines: readonly Content[], noun: string): Content {
  if (lines.length <= OPEN_ITEMS) return lines;
  const rest = lines.slice(OPEN_ITEMS - 1);
  return [lines.slice(0, OPEN_ITEMS - 1), disclosure(plural(rest.length, noun), rest)];
}
