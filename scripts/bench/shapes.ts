import { deployment, type Files } from "./inputs.ts";
import type { ExpectedReport } from "./measure.ts";

/** A repository of many small targets that share a namespace, where the cost may grow with their square. */
export interface Shape {
  readonly name: string;
  /** How many directories it has at full size. */
  readonly size: number;
  /** The files of directory `index`, before or after the change. */
  files(index: number, isNew: boolean): Files;
  answer(size: number): ExpectedReport;
}

const stream = (...objects: string[]) => objects.join("---\n");

const service = (name: string) => `apiVersion: v1
kind: Service
metadata: { name: ${name}, namespace: shop }
spec:
  selector: { app: ${name} }
  ports: [{ port: 8080 }]
`;

const autoscaler = (name: string) => `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: ${name}, namespace: shop }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: ${name} }
  minReplicas: 2
  maxReplicas: 6
`;

const settings = (name: string, value: string) => `apiVersion: v1
kind: ConfigMap
metadata: { name: ${name}, namespace: shop }
data: { FEATURES: ${value} }
`;

/** A Deployment that reads the ConfigMap of its own name. */
const reader = (name: string, tag: string) =>
  `${deployment(name, tag)}          envFrom: [{ configMapRef: { name: ${name} } }]\n`;

const withoutReplicas = (workload: string) => workload.replace(/^ {2}replicas: .*\n/m, "");
const withPodLabel = (workload: string, label: string) => workload.replace(/^ {6}labels:\n/m, `$&        ${label}\n`);

/** A rolled workload's count is unknown only if its autoscaler was found. */
const allRollUnderAutoscalers = (size: number): ExpectedReport => ({
  effects: { roll: size },
  uncounted: size,
  analysed: size,
});

export const SHAPES: readonly Shape[] = [
  {
    // Each directory has its own workload, Service and autoscaler. Every image changes.
    name: "directories-hpas",
    size: 2000,
    files(index, isNew) {
      const name = `app-${index}`;
      const workload = withoutReplicas(deployment(name, isNew ? "2.0" : "1.0"));
      return { [`apps/${name}/app.yaml`]: stream(workload, service(name), autoscaler(name)) };
    },
    answer: allRollUnderAutoscalers,
  },
  {
    // Each also has a ConfigMap, which changes. So does a pod label, which makes every Service matter.
    name: "directories-services",
    size: 2000,
    files(index, isNew) {
      const [name, tag] = [`app-${index}`, isNew ? "2.0" : "1.0"];
      const workload = withPodLabel(withoutReplicas(reader(name, tag)), `version: v${tag}`);
      return {
        [`apps/${name}/app.yaml`]: stream(workload, service(name), autoscaler(name), settings(name, `v${tag}`)),
      };
    },
    answer: allRollUnderAutoscalers,
  },
  {
    // All directories use the same names. Every ConfigMap changes.
    name: "tenants",
    size: 3000,
    files: (index, isNew) => ({ [`tenants/${index}/app.yaml`]: tenant(index, isNew ? "new" : "old") }),
    answer: (size) => ({ effects: { stale: size }, analysed: size }),
  },
  {
    // All directories use the same names. Their parent is renamed, so every object moves to another target.
    name: "tenants-renamed",
    size: 3000,
    files: (index, isNew) => ({ [`${isNew ? "accounts" : "tenants"}/${index}/app.yaml`]: tenant(index, "old") }),
    answer: (size) => ({ effects: {}, analysed: 2 * size }),
  },
];

function tenant(index: number, features: string): string {
  return stream(reader("web", `1.${index}`), service("web"), settings("web", `${features}-${index}`));
}

export function filesOf(shape: Shape, size: number, isNew: boolean): Files {
  const directories = Array.from({ length: size }, (_, index) => Object.entries(shape.files(index, isNew)));
  return Object.fromEntries(directories.flat());
}
