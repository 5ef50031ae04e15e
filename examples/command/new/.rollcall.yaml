commands:
  fill:
    run: ../../templates/fill.sh
    inputs: [settings.env, /templates]
targets:
  - { path: sites/*, command: fill, cluster: "*", namespace: shop }
