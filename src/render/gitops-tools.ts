// One line for each tool whose objects make targets. docs/rendering.md says how to add one.
export { argocd } from "./argocd/tool.ts";
export { flux } from "./flux/tool.ts";
