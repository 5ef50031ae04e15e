/** What the report says that is no finding. */
export const PROBLEMS = {
  // The run and its gate
  "acceptance-ignored": "An acceptance does not count, because of who wrote it or because it gives no reason.",
  "acceptances-unreadable": "Something blocks, and its acceptances could not be read from GitHub.",
  "adopted-and-edited":
    "A Flux object that stood alone is edited and brought under a Kustomization at once, so the edit is not compared.",
  "config-changed": "The change edits settings that count only once it is merged.",
  "config-invalid": "The change makes the configuration invalid.",
  "config-repaired": "The base's configuration is invalid, so the default gate judges the change that repairs it.",
  "run-failed": "Rollcall could not do its job.",
  "too-many-pods": "The change replaces more pods than the configuration allows.",

  // Finding targets
  "apply-assumed": "A target that was found may be applied nowhere, as when it lies among tests, so it does not block.",
  "clusters-assumed": "An ApplicationSet's clusters are not all known, so something was assumed of them.",
  cycle: "Kustomizations or Applications declare, or wait for, one another in a cycle.",
  "defaults-not-judged": "Inferred environments may hide what an edit does to a chart with its defaults alone.",
  "duplicate-application": "An Application is declared or generated more than once, and only the first counts.",
  "environment-inferred":
    "A chart's environments were inferred from the names of its values files, or a helmfile's are all taken to be applied.",
  "no-longer-used": "No kustomization uses a file or directory any more, so it counts as removed.",
  "submodule-changed": "A submodule changes, and Rollcall does not read submodules.",
  "target-missing": "A target that the configuration lists does not exist.",
  "target-skipped": "A changed target was skipped, so it is not analysed.",
  "tree-too-large": "A target lies past a limit on the size of its tree, so it is not analysed.",
  "unread-change": "A changed file looks like deployment input, and no target reads it.",
  "values-unused": "`--values` or `--set` is given, and no chart is given as a path.",

  // Rendering. A renderer's own failures take one of the first four codes from their kind.
  "download-failed": "A download failed, or `--offline` or the allowed hosts forbade it.",
  "missing-program": "A program that a target needs is not installed.",
  "render-failed": "A target's files could not be read or rendered.",
  "render-unsupported": "A target needs a plugin, a cluster, or something else that Rollcall does not run.",
  "build-option-needed": "A kustomization needs a build option that Git does not show Argo CD to have.",
  "chart-version-unchanged": "A chart is edited but its version is not, so Flux upgrades with the chart as it was.",
  "context-not-rendered": "Unchanged targets could not be rendered, so what the change does there is not known.",
  "deleted-once-found": "A chart renders an object only while `lookup` does not find it, so an upgrade deletes it.",
  "digest-differs": "A chart's archive does not match the digest in its index. It is rendered, as Helm would.",
  "encrypted-value": "SOPS values are compared as ciphertext, and never decrypted.",
  "fails-with-hooks": "A HelmRelease fails if its hooks are post-rendered, as they are from Flux 2.9.",
  "helm-version-differs":
    "The Helm on the PATH has another major version than the delivery tool's, so no failure blocks.",
  "mirror-changed": "The change adds or edits a copy of a chart in a mirror's directory.",
  "missing-version": "The change asks for a chart's version that its source lacks, so the release will fail.",
  "namespace-missing": "Flux refuses an object that has no namespace.",
  "not-decrypted": "A Kustomization sets no `decryption`, so Flux cannot apply its encrypted objects.",
  resumed: "A Flux object resumes, and also applies earlier changes that the report does not show.",
  "unknown-value": "Git does not hold a value in the clear, so a placeholder or a default stands for it.",
  "unset-variable": "Nothing sets a variable that Flux substitutes.",
  "unstable-render": "A chart gives a field a new value each time it is rendered.",
  "upgrade-fails":
    "A chart fails as an upgrade on both sides, or on what `lookup` finds, so it is compared without that.",
  "values-collide": "A HelmRelease sets one value in two places, and which one Flux takes is not sure.",

  // Analysis
  "declared-by-two-targets": "A target starts to declare an object that another target of its cluster still does.",
  "duplicate-object": "One object is declared more than once, with different content.",
  "kubelet-upgrade": "The new Kubernetes release restarts the containers of a node whose kubelet is upgraded in place.",
  "namespace-assumed": "A changed object names no namespace, and workloads in other namespaces read one of that name.",
  "version-downgraded": "Kubernetes is downgraded, which Rollcall does not model.",
  "version-unmodelled": "The new Kubernetes release is past the newest that Rollcall models.",
};
