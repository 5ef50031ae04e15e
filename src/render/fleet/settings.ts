// Follows internal/cmd/controller/options/calculate.go of rancher/fleet v0.16.1.
// Follows internal/namespaces/namespaces.go of rancher/fleet v0.16.1.

import { stringsAt, valueAt } from "../../manifest/json.ts";
import type { Place } from "../../manifest/manifest.ts";
import type { Bundle, Customisation, Options } from "./bundle.ts";

/** A bundle's options with some customisations on top. */
export class BundleSettings {
  readonly layers: readonly Options[];

  constructor(
    readonly bundle: Bundle,
    readonly customisations: readonly Customisation[],
  ) {
    this.layers = [bundle, ...customisations, { fields: bundle.overrides ?? {}, placeOf: () => bundle.placeOf([]) }];
  }

  /** The last that is not empty wins. Fleet reads a number, as in `version: 1.2`, as text. */
  text(...path: string[]): string | undefined {
    const value = valueAt(this.setterOf(path)?.fields, ...path);
    return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
  }

  /** A customisation can switch an option on, but not off. */
  isOn(...path: string[]): boolean {
    return this.layers.some(({ fields }) => valueAt(fields, ...path) === true);
  }

  /** For the options that Fleet does not take from a customisation. */
  isOnAtTop(...path: string[]): boolean {
    return valueAt(this.bundle.fields, ...path) === true;
  }

  placeOf(...path: string[]): Place | undefined {
    return (this.setterOf(path) ?? this.bundle).placeOf(path);
  }

  get overlays(): string[] {
    return this.layers.flatMap(({ fields }) => stringsAt(fields, "yaml", "overlays"));
  }

  get releaseNamespace(): string {
    return this.text("namespace") ?? this.text("defaultNamespace") ?? "default";
  }

  /** A customisation's `correctDrift` takes the place of the whole block. */
  get isForced(): boolean {
    const drift = this.setterOf(["correctDrift"])?.fields;
    return this.isOn("helm", "force") || valueAt(drift, "correctDrift", "force") === true;
  }

  private setterOf(path: readonly string[]): Options | undefined {
    return this.layers.findLast(({ fields }) => (valueAt(fields, ...path) ?? "") !== "");
  }
}
