#!/bin/sh
. ./settings.env
sed -e "s/@TAG@/$TAG/" -e "s/@REPLICAS@/$REPLICAS/" "$(dirname "$0")/till.yaml.in"
