defaultNamespace: shop
helm:
  chart: chart
  releaseName: shop
targetCustomizations:
  - name: stores
    clusterGroup: stores
    doNotDeploy: false
  - name: prod
    clusterSelector:
      matchLabels:
        env: prod
    helm:
      values:
        replicas: 4
        tag: "1.3"
