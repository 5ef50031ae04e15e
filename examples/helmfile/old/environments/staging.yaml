tag: "2.0"
preview: true
