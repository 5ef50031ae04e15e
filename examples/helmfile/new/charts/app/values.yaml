image: preview:1
region: local
