apiVersion: v1
kind: ConfigMap
metadata:
  name: plugins
  namespace: argocd
data:
  plugin.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ConfigManagementPlugin
    metadata:
      name: kustomize-with-charts
    spec:
      generate:
        command: [kustomize, build, --enable-helm]
