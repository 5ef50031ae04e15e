apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web
  namespace: argocd
spec:
  project: default
  destination:
    server: https://kubernetes.default.svc
    namespace: shop
  source:
    repoURL: https://github.com/example/platform
    path: apps/web
    plugin:
      name: kustomize-with-charts
  syncPolicy:
    automated:
      prune: true
