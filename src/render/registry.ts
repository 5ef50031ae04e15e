import type { GitOpsTool, Renderer } from "./discovery/contract.ts";
import * as tools from "./gitops-tools.ts";
import * as renderers from "./renderers.ts";

export type RendererType = keyof typeof renderers;
export type TargetType = RendererType | (typeof tools)[keyof typeof tools]["targetTypes"][number];

/** This does not compile when a renderer is exported under another name than its type. */
const RENDERER_BY_TYPE: { readonly [Type in RendererType]: Renderer<Type> } = renderers;

const byRank = (a: { rank: number }, b: { rank: number }) => a.rank - b.rank;

export const RENDERERS: readonly Renderer<RendererType>[] = Object.values(RENDERER_BY_TYPE).sort(byRank);
export const GITOPS_TOOLS: readonly GitOpsTool<TargetType>[] = Object.values(tools).sort(byRank);

export const RENDERER_TYPES: readonly RendererType[] = RENDERERS.map(({ type }) => type);
export const TARGET_TYPES: readonly TargetType[] = [
  ...RENDERER_TYPES,
  ...GITOPS_TOOLS.flatMap(({ targetTypes }) => targetTypes),
];

export function rendererOf(type: RendererType): Renderer<RendererType> {
  return RENDERER_BY_TYPE[type];
}
