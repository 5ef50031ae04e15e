import { objectAt, objectsAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";
import type { ConfigKind } from "./contents.ts";

/** One place where a pod spec names a ConfigMap or Secret. */
export interface ConfigRead {
  readonly kind: ConfigKind;
  readonly name: string;
  /** `file` is a whole volume that a container mounts; `unmounted` is a volume that none does. */
  readonly via: "env" | "envFrom" | "subPath" | "file" | "unmounted";
  /** The keys that reach the container. Absent when all do. */
  readonly keys?: readonly string[];
  /** For `envFrom`: the keys whose variables the container's own `env` overrides. */
  readonly shadowed?: readonly string[];
  /** For a projected volume: the keys that its `items` name. */
  readonly projectedKeys?: readonly string[];
  readonly optional: boolean;
  /** A sidecar is an init container that keeps running. Absent for an unmounted volume. */
  readonly container?: "regular" | "init" | "sidecar";
  /** The path of the object's name within the pod spec. */
  readonly path: FieldPath;
}

interface Container {
  readonly spec: JsonObject;
  readonly role: NonNullable<ConfigRead["container"]>;
  readonly path: FieldPath;
}

interface VolumeSource {
  readonly kind: ConfigKind;
  readonly source: JsonObject;
  readonly path: FieldPath;
}

const FIELDS = [
  { kind: "ConfigMap", env: "configMapKeyRef", envFrom: "configMapRef", volume: "configMap", volumeName: "name" },
  { kind: "Secret", env: "secretKeyRef", envFrom: "secretRef", volume: "secret", volumeName: "secretName" },
] as const;

export function configReadsOf(podSpec: Json | undefined): ConfigRead[] {
  const containers = containersOf(podSpec);
  const reads: ConfigRead[] = [];
  for (const container of containers) reads.push(...envReads(container), ...envFromReads(container));
  for (const volume of objectsAt(podSpec, "volumes")) reads.push(...volumeReads(volume, containers));
  return reads.filter(({ name }) => name !== "");
}

function containersOf(podSpec: Json | undefined): Container[] {
  return ["containers", "initContainers"].flatMap((list) =>
    objectsAt(podSpec, list).map((spec): Container => {
      const role = list === "containers" ? "regular" : spec.restartPolicy === "Always" ? "sidecar" : "init";
      return { spec, role, path: [list, named(spec)] };
    }),
  );
}

function named(item: JsonObject): { key: string; value: string } {
  return { key: "name", value: stringAt(item, "name") ?? "" };
}

function envReads({ spec, role, path }: Container): ConfigRead[] {
  const reads: ConfigRead[] = [];
  for (const variable of objectsAt(spec, "env")) {
    if (variable.valueFrom === undefined) continue;
    for (const { kind, env } of FIELDS) {
      const source = objectAt(variable, "valueFrom", env);
      if (!source) continue;
      const read = readOf({ kind, source, path: [...path, "env", named(variable), "valueFrom", env, "name"] });
      reads.push({ ...read, via: "env", container: role, keys: [stringAt(source, "key") ?? ""] });
    }
  }
  return reads;
}

function envFromReads({ spec, role, path }: Container): ConfigRead[] {
  return objectsAt(spec, "envFrom").flatMap((entry, index) =>
    FIELDS.flatMap(({ kind, envFrom }): ConfigRead[] => {
      const source = objectAt(entry, envFrom);
      if (!source) return [];
      const prefix = stringAt(entry, "prefix") ?? "";
      const variables = objectsAt(spec, "env").map((variable) => named(variable).value);
      const shadowed = variables.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
      const read = readOf({ kind, source, path: [...path, "envFrom", index, envFrom, "name"] });
      return [{ ...read, via: "envFrom", container: role, shadowed }];
    }),
  );
}

function volumeReads(volume: JsonObject, containers: readonly Container[]): ConfigRead[] {
  return sourcesOf(volume).flatMap((source): ConfigRead[] => {
    const items = objectsAt(source.source, "items");
    const keys = items.length > 0 ? keysOf(items) : undefined;
    const read = { ...readOf(source), projectedKeys: volume.projected ? keys : undefined };
    const reads = containers.flatMap(({ spec, role }) =>
      objectsAt(spec, "volumeMounts")
        .filter((mount) => mount.name === volume.name)
        .map((mount): ConfigRead => {
          const subPath = stringAt(mount, "subPath");
          if (subPath) return { ...read, via: "subPath", container: role, keys: keysUnder(subPath, items) };
          return { ...read, via: mount.subPathExpr ? "subPath" : "file", container: role, keys };
        }),
    );
    return reads.length > 0 ? reads : [{ ...read, via: "unmounted", keys }];
  });
}

function sourcesOf(volume: JsonObject): VolumeSource[] {
  const sources: VolumeSource[] = [];
  const path = ["volumes", named(volume)];
  for (const { kind, volume: field, volumeName } of FIELDS) {
    const direct = objectAt(volume, field);
    if (direct) sources.push({ kind, source: direct, path: [...path, field, volumeName] });
    objectsAt(volume, "projected", "sources").forEach((projection, index) => {
      const source = objectAt(projection, field);
      if (source) sources.push({ kind, source, path: [...path, "projected", "sources", index, field, "name"] });
    });
  }
  return sources;
}

function readOf({ kind, source, path }: VolumeSource): Pick<ConfigRead, "kind" | "name" | "optional" | "path"> {
  const name = stringAt(source, "name") ?? stringAt(source, "secretName") ?? "";
  return { kind, name, optional: source.optional === true, path };
}

function keysOf(items: readonly JsonObject[]): string[] {
  return items.map((item) => stringAt(item, "key") ?? "");
}

/** `items` may put a key at any path, so a `subPath` can be a directory of several. */
function keysUnder(subPath: string, items: readonly JsonObject[]): string[] | undefined {
  const directory = asDirectory(subPath);
  if (items.length === 0) return directory ? [directory.slice(0, -1)] : undefined;
  return keysOf(items.filter((item) => asDirectory(stringAt(item, "path") ?? "").startsWith(directory)));
}

function asDirectory(path: string): string {
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  return parts.map((part) => `${part}/`).join("");
}
