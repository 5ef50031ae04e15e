// Each delivery tool has one line here. The registry and the `Delivery` type are derived from these exports.

export { argoRules } from "./argocd/rules.ts";
export { bareRules } from "./bare.ts";
export { fleetRules } from "./fleet.ts";
export { helmReleaseRules } from "./flux/helm-release.ts";
export { fluxRules } from "./flux/kustomization.ts";
export { resourceSetRules } from "./flux/resource-set.ts";
export { helmfileRules } from "./helmfile.ts";
