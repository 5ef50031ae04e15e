import { cached } from "../../manifest/collections.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { Target } from "../../render/contract.ts";
import type { Provenance } from "../../render/helm/provenance/contract.ts";
import type { ChartSide } from "../../render/helm/provenance/provenance.ts";
import type { Redactor } from "../../report/redaction/redactor.ts";
import type { ComparedTarget, TargetSide } from "../comparison.ts";

type Sides<T> = { readonly old?: T; readonly new?: T };

/** Adds how each object came from a chart. This needs both sides' charts, which a merge of shards no longer has. */
export async function withProvenance(planned: Sides<Target>, sides: Sides<TargetSide>): Promise<Sides<TargetSide>> {
  const chartSide = (which: "old" | "new"): ChartSide => {
    const { rendered, skipped } = sides[which] ?? {};
    const isWhole = rendered?.failures.length === 0 && skipped === undefined;
    return { releases: (isWhole && planned[which]?.recipe.releases) || [], manifests: rendered?.manifests ?? [] };
  };
  const charts = { old: chartSide("old"), new: chartSide("new") };
  if (charts.old.releases.length + charts.new.releases.length === 0) return sides;
  const { provenanceOf } = await import("../../render/helm/provenance/provenance.ts");
  const found = await provenanceOf(charts);
  return {
    old: sides.old && { ...sides.old, provenance: found.old },
    new: sides.new && { ...sides.new, provenance: found.new },
  };
}

/** As a shard may write it down. It holds only names, but a secret may have been made a part of one. */
export function maskProvenance<T extends TargetSide["provenance"]>(provenance: T, redactor: Redactor): T {
  const mask = (_key: string, value: unknown) => (typeof value === "string" ? redactor.name(value) : value);
  return JSON.parse(JSON.stringify(provenance, mask)) as T;
}

const positions = new WeakMap<readonly Manifest[], Map<Manifest, number>>();

/** An object that is the same on both sides may be one manifest, and then has the new side's. */
export function provenanceIn(target: ComparedTarget | undefined, manifest: Manifest): Provenance | undefined {
  for (const side of [target?.new, target?.old]) {
    const manifests = side?.provenance && side.rendered?.manifests;
    if (!manifests) continue;
    const index = cached(positions, manifests, () => new Map(manifests.map((one, at) => [one, at]))).get(manifest);
    if (index !== undefined) return side.provenance[index] ?? undefined;
  }
  return undefined;
}
