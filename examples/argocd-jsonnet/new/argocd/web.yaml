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
    directory:
      jsonnet:
        libs: [lib]
        extVars:
          - name: name
            value: $ARGOCD_APP_NAME
        tlas:
          - name: tag
            value: 1.5.0
  syncPolicy:
    automated:
      prune: true
