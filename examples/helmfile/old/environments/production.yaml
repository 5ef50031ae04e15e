tag: "1.9"
preview: false
