resources:
  - web.yaml
images:
  - name: registry.example.com/web
    newTag: 2.1.0
