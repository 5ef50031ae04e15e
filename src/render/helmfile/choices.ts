import type { Sources } from "./sources.ts";
import type { Templates } from "./template.ts";

/** A branch or a lookup that depends on a result which Git does not know. What it passes over shows in no output. */
export interface BlindChoice {
  readonly templates: Templates;
  /** The text that holds it. */
  readonly source: string;
  /** The function whose result it depends on. */
  readonly cause: string;
}

/**
 * Follows each unknown result by name: into a variable, and into the key that it is printed under. The keys of `state`
 * are values for all templates. Those of `releases` go only to their charts.
 */
export function blindChoices(state: readonly Sources[], releases: readonly Sources[]): BlindChoice[] {
  const ofState = new Set(state.flatMap((sources) => sources.allTemplates()));
  const all = [...ofState, ...releases.flatMap((sources) => sources.allTemplates())];
  const causes = new Map(all.flatMap(({ unknowns }) => unknowns.map(({ name }) => [`${name}()`, name])));
  if (causes.size === 0) return [];
  const scoped = ({ file }: Templates, name: string) => (name.startsWith("$") ? `${file}\0${name}` : name);
  const causeOf = (templates: Templates, names: readonly string[]) =>
    names.map((name) => causes.get(scoped(templates, name))).find(Boolean);

  for (let known = 0; known < causes.size;) {
    known = causes.size;
    for (const templates of all)
      for (const { uses, sets } of templates.flows) {
        const cause = causeOf(templates, uses);
        const names = sets.filter((name) => name.startsWith("$") || ofState.has(templates));
        if (cause) for (const name of names) causes.set(scoped(templates, name), cause);
      }
  }
  return all.flatMap((templates) =>
    templates.flows.flatMap(({ choosesBy, source }) => {
      const cause = causeOf(templates, choosesBy);
      return cause ? [{ templates, source, cause }] : [];
    }),
  );
}
