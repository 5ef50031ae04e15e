local deployment = import 'deployment.libsonnet';
local images = import 'images.libsonnet';

{
  web: { deployment: deployment('web', images.web, 3) },
}
