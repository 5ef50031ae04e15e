import type { JsonObject } from "../../../../src/manifest/json.ts";
import { groupKindOf, nameOf, type KubeObject } from "../../../../src/manifest/object.ts";
import { toYaml } from "../../../../src/manifest/yaml.ts";
import { Random } from "../../random.ts";
import type { Files } from "../../scenario-file.ts";
import { set } from "./objects.ts";

export type Side = "old" | "new";
export const BOTH: readonly Side[] = ["old", "new"];

/** An object, and where it stands on one side. */
export interface Placed {
  readonly object: KubeObject;
  /** The release or Application. */
  owner: string;
  folder: "templates" | "crds";
}

export type Item = Partial<Record<Side, Placed>>;

/** A change while it is being drawn. */
export class Draft {
  readonly items: Item[] = [];
  readonly notes: string[] = [];
  readonly random: Random;
  /** Whether the objects are written as a chart. */
  isChart = true;

  constructor(
    readonly mark: string,
    seed: string,
  ) {
    this.random = new Random(seed);
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return this.random.pick(choices) ?? choices[0];
  }

  /** No operator acts on a custom resource here, and without being told so Rollcall must call it `unknown`. */
  models(): JsonObject[] | undefined {
    const custom = this.items.map(objectOf).filter(({ apiVersion }) => apiVersion.endsWith(".example.com/v1"));
    const kinds = custom.map((object) => ({ kind: groupKindOf(object), runs: "nothing" }));
    return kinds.length > 0 ? [{ name: "widgets", kinds }] : undefined;
  }

  add(object: KubeObject, sides = BOTH, owner = "main"): Item {
    const item: Item = {};
    for (const side of sides) item[side] = { object: structuredClone(object), owner, folder: "templates" };
    this.items.push(item);
    return item;
  }

  edit(item: Item, sides: readonly Side[], edit: (object: KubeObject) => void): void {
    for (const placed of sides.map((side) => item[side])) if (placed) edit(placed.object);
  }

  /** The sides that have a setting: mostly both, but it may also come or go with the change. */
  when(): readonly Side[] {
    return this.pick<readonly Side[]>([BOTH, BOTH, BOTH, BOTH, ["new"], ["new"], ["old"]]);
  }

  note(setting: string, sides: readonly Side[]): void {
    this.notes.push(sides.length === 1 ? `${setting} (${sides[0]} side only)` : setting);
  }

  annotate(item: Item, annotations: Record<string, string | undefined>, sides: readonly Side[]): void {
    const entries = Object.entries(annotations).filter(([, value]) => value !== undefined);
    const present = sides.filter((side) => item[side]);
    if (present.length === 0) return;
    this.edit(item, present, (object) => {
      for (const [key, value] of entries) set(object, ["metadata", "annotations", key], value);
    });
    const text = entries.map(([key, value]) => `${key.replace(/.*\//, "")}: ${value}`).join(" and ");
    this.note(`${titleOf(item)} has ${text}`, sides);
  }

  owners(): string[] {
    return [...new Set(this.items.flatMap((item) => BOTH.flatMap((side) => item[side]?.owner ?? [])))];
  }

  /** The files of one release or Application, in a directory of its name. */
  filesOf(owner: string, side: Side): Files {
    const files = this.items
      .flatMap((item) => (item[side]?.owner === owner ? [item[side]] : []))
      .map(({ object, folder }) => [
        [owner, ...(this.isChart ? [folder] : []), fileOf(object)].join("/"),
        toYaml(object),
      ]);
    const chart = [`${owner}/Chart.yaml`, toYaml({ apiVersion: "v2", name: owner, version: "1.0.0" })];
    return Object.fromEntries(this.isChart ? [chart, ...files] : files) as Files;
  }
}

export function objectOf(item: Item): KubeObject {
  const placed = item.old ?? item.new;
  if (!placed) throw new Error("An item is on neither side.");
  return placed.object;
}

export function titleOf(item: Item): string {
  return `${objectOf(item).kind}/${nameOf(objectOf(item))}`;
}

export function fileOf(object: KubeObject): string {
  return `${object.kind.toLowerCase()}-${nameOf(object).replace(/\..*/, "")}.yaml`;
}
