replicas: 4
tag: "1.5"
