apiVersion: fluxcd.controlplane.io/v1
kind: ResourceSet
metadata:
  name: shops
  namespace: flux-system
spec:
  inputs:
    - shop: books
      version: 1.5.0
  resources:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: << inputs.shop >>-orders
        namespace: shops
      spec:
        accessModes: [ReadWriteMany]
        resources:
          requests:
            storage: 5Gi
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: << inputs.shop >>
        namespace: shops
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: << inputs.shop >>
        template:
          metadata:
            labels:
              app: << inputs.shop >>
          spec:
            containers:
              - name: shop
                image: registry.example.com/shop:<< inputs.version >>
