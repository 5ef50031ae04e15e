local deployment = import 'deployment.libsonnet';

function(tag) [deployment(std.extVar('name'), 'registry.example.com/web:' + tag, 2)]
