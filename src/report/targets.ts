import picocolors from "picocolors";
import { groupBy } from "../manifest/collections.ts";
import type { TargetReport } from "./model.ts";
import { plainLine } from "./plain-text.ts";

/** The targets as a tree: each under the one that declares it, with why it failed or was skipped. */
export function formatTargets(targets: readonly TargetReport[], { color = false }: { color?: boolean } = {}): string {
  if (targets.length === 0) return "No targets found.\n";
  const { bold, dim, red, yellow } = picocolors.createColors(color);
  const ids = new Set(targets.map(({ id }) => id));
  const children = groupBy(targets, ({ id, parent }) => (parent && parent !== id && ids.has(parent) ? parent : null));
  const seen = new Set<TargetReport>();
  const lines: string[] = [];

  const visit = (target: TargetReport, branch: string, indent: string): void => {
    seen.add(target);
    const { id, type, path, cluster, status, reason } = target;
    const facts = [type, path === id ? undefined : path, cluster && `cluster ${cluster}`].filter(Boolean).join(", ");
    const trouble =
      status === "failed" || status === "skipped" ? plainLine(`${status}${reason ? `: ${reason}` : ""}`) : "";
    const remark = trouble && ` ${(status === "failed" ? red : yellow)(trouble)}`;
    lines.push(`${branch}${bold(plainLine(id))} ${dim(plainLine(`(${facts})`))}${remark}`);
    const below = (children.get(id) ?? []).filter((child) => !seen.has(child));
    for (const [index, child] of below.entries()) {
      const isLast = index === below.length - 1;
      visit(child, indent + (isLast ? "└─ " : "├─ "), indent + (isLast ? "   " : "│  "));
    }
  };

  // Targets in a cycle have no root above them, so the first target of each cycle is shown as one.
  for (const target of [...(children.get(null) ?? []), ...targets]) if (!seen.has(target)) visit(target, "", "");
  return `${lines.join("\n")}\n`;
}
