import { parseImage } from "../../manifest/image.ts";
import { objectsAt, stringAt } from "../../manifest/json.ts";
import { isAtLeast } from "../../manifest/version.ts";
import type { ControllerVersion } from "../contract.ts";
import type { Certainty } from "../verdict.ts";
import { overrideOf, type Component, type AgentSide } from "./components.ts";
import { defaultTagOf } from "./releases.ts";

// Sources: `OverrideAgentImage` in pkg/images/images.go, `DA/defaults/datadogagent_default.go`, and the changelog of the
// chart datadog-operator.

const GOOGLE = "gcr.io/datadoghq";
const DATADOG = "registry.datadoghq.com";

interface Site {
  /** Its own registry, and the release that made that the default. */
  readonly registry: string;
  readonly from: string;
  /** The operator's variable that moves it to Datadog's registry in 1.24.0 to 1.28.0. */
  readonly variable?: string;
  /** The first chart that sets that variable by default. */
  readonly chart?: string;
}

const SITES = new Map<string | undefined, Site>([
  [
    "datadoghq.eu",
    { registry: "eu.gcr.io/datadoghq", from: "1.3.0", variable: "DD_REGISTRY_OVERRIDE_EU", chart: "2.19.1" },
  ],
  [
    "ap1.datadoghq.com",
    { registry: "asia.gcr.io/datadoghq", from: "1.3.0", variable: "DD_REGISTRY_OVERRIDE_ASIA", chart: "2.19.0" },
  ],
  ["us3.datadoghq.com", { registry: "datadoghq.azurecr.io", from: "1.10.0", variable: "DD_REGISTRY_OVERRIDE_AZURE" }],
  ["ddog-gov.com", { registry: "public.ecr.aws/datadog", from: "1.3.0" }],
]);
const OTHER_SITE: Site = { registry: GOOGLE, from: "1.0.0", variable: "DD_REGISTRY_OVERRIDE_DEFAULT", chart: "2.20.0" };

function setting(component: Component, side: AgentSide, field: string): string | undefined {
  return stringAt(overrideOf(side, component, "image", field)) || undefined;
}

/** Whether the resource, and not the operator, picks the component's tag. */
export function isPinned(component: Component, side: AgentSide): boolean {
  return setting(component, side, "tag") !== undefined || namesWholeImage(component, side);
}

export function namesRegistry(component: Component, side: AgentSide): boolean {
  return namesWholeImage(component, side) && (setting(component, side, "name")?.includes("/") ?? false);
}

function namesWholeImage(component: Component, side: AgentSide): boolean {
  const { tag, digest } = parseImage(setting(component, side, "name") ?? "");
  return (tag ?? digest) !== undefined;
}

/** The component's image, without the default registry. A name that has a tag is taken as it is. */
export function imageOf(component: Component, side: AgentSide): string {
  const name = setting(component, side, "name") ?? component.image;
  if (namesWholeImage(component, side)) return name.replace(`${registryOf(side).host}/`, "");
  const tag = setting(component, side, "tag") ?? defaultTagOf(side.release) ?? "";
  const addsJmx = overrideOf(side, component, "image", "jmxEnabled") === true && !tag.endsWith("-jmx");
  return `${name}:${tag}${addsJmx ? "-jmx" : ""}`;
}

export function registryOf({ agent, release, operator }: AgentSide): { host: string; certainty: Certainty } {
  const own = stringAt(agent.spec, "global", "registry");
  if (own) return { host: own, certainty: "certain" };
  const site = SITES.get(stringAt(agent.spec, "global", "site")) ?? OTHER_SITE;
  const host = isAtLeast(release, site.from) ? site.registry : GOOGLE;
  if (site.variable === undefined || !isAtLeast(release, "1.24.0")) return { host, certainty: "certain" };
  if (isAtLeast(release, "1.29.0")) return { host: DATADOG, certainty: "certain" };
  const variables = variablesOf(operator);
  if (variables.size > 0)
    return { host: variables.get(site.variable) === "true" ? DATADOG : host, certainty: "certain" };
  const isMigrated = operator?.chart !== undefined && site.chart !== undefined && isAtLeast(operator.chart, site.chart);
  return { host: isMigrated ? DATADOG : host, certainty: "likely" };
}

/** Empty unless the version was detected in the operator's own Deployment. */
function variablesOf(operator: ControllerVersion | undefined): Map<unknown, unknown> {
  const containers = objectsAt(operator?.at?.object.spec, "template", "spec", "containers");
  return new Map(
    containers.flatMap((container) => objectsAt(container, "env")).map(({ name, value }) => [name, value]),
  );
}
