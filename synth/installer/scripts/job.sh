# shellcheck shell=bash
# A ConfigMap has no folders, and holds a large table packed.
mkdir -p installer/awk installer/templates plan
cp "$START"/installer/*.sh installer
cp "$START"/installer/*.awk installer/awk
cp "$START"/installer/*.gotmpl installer/templates
cp "$START"/plan/* plan
find plan -name '*.gz' -exec gzip -d {} +

for file in installer/*.sh; do
  # shellcheck disable=SC1090 # These are checked together with install.sh.
  . "./$file"
done
