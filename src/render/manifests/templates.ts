/** Go or Jinja template syntax where YAML would have a key or a value. */
const TAG = /^[ \t]*(?:- )?(?:[\w./-]+: +)?(\{[{%].*)/;
const BLOCK_HEADER = /^([ \t-]*)(?:[^#]*: +)?[|>][\d+-]{0,2}[ \t]*(?:#.*)?$/;

/**
 * The template syntax that shapes a file. An alert's `{{ define "x" }}` in a block scalar is only text, and says nothing
 * of how the file is applied.
 */
export function templateTagsIn(text: string): string[] {
  const tags: string[] = [];
  let blockDepth = Number.POSITIVE_INFINITY;
  for (const line of text.split(/\r?\n/)) {
    const depth = line.search(/\S/);
    if (depth < 0 || depth > blockDepth) continue;
    blockDepth = BLOCK_HEADER.exec(line)?.[1]?.length ?? Number.POSITIVE_INFINITY;
    const tag = TAG.exec(line)?.[1];
    if (tag !== undefined) tags.push(tag.trimEnd());
  }
  return tags;
}
