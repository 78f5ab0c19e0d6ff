#!/usr/bin/env bash
# Cuts the app's fonts down from the npm packages' to what it shows. It needs `pip install fonttools brotli`.
set -euo pipefail
cd "$(dirname "$0")/../web"

# subset SCRIPT WEIGHT NAME OPTION
subset() {
  python3 -m fontTools.subset "node_modules/@fontsource/noto-sans-$1/files/noto-sans-$1-$1-$2-normal.woff2" "$4" \
    --layout-features='*' --name-IDs='*' --no-hinting --flavor=woff2 --output-file="src/ui/fonts/noto-$1-$3.woff2"
}

for weight in 400 600; do
  subset khmer $weight $weight --unicodes=1780-17FF,200B-200D,25CC
  subset thai $weight $weight --unicodes=0E01-0E5B,25CC
done
subset khmer 400 name --text=ខ្មែរ
subset thai 400 name --text=ไทย
cp node_modules/@fontsource/noto-sans-khmer/LICENSE src/ui/fonts/khmer-licence.txt
cp node_modules/@fontsource/noto-sans-thai/LICENSE src/ui/fonts/thai-licence.txt
