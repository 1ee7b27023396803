#!/bin/sh
# Install Pango and HarfBuzz-Subset if the given Python cannot load them. Without them only HTML is written,
# so a failure here is reported and does not stop make.
python=$1
found() {
    "$python" -c 'import sys; from generator.render.pdf.with_weasyprint import abilities; sys.exit(not all(abilities()))'
}
found && exit 0

if command -v apt-get >/dev/null 2>&1; then
    packages="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core"
    [ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
    echo "PDFs need Pango and HarfBuzz-Subset. Installing them with: $as_root apt-get install $packages"
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
elif command -v brew >/dev/null 2>&1; then
    echo "PDFs need Pango and HarfBuzz-Subset. Installing them with: brew install pango harfbuzz"
    brew install pango harfbuzz
fi
found || "$python" -m generator doctor || true
