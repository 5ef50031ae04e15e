resources:
  - web.yaml
images:
  - name: registry.example.com/web
    newTag: 2.0.0
