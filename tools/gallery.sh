#!/usr/bin/env bash
# Renders every preset, example, look, background and pass, and writes docs/gallery.md. Needs build/depthline.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
rm -f docs/images/gallery/*.jpg
cells=()

# picture NAME CAPTION SIZE FLAGS...
picture() {
  build/depthline render --quiet --size "$3" --set output.quality=82 "${@:4}" -o "docs/images/gallery/$1.jpg"
  cells+=("![$1](images/gallery/$1.jpg)<br>$2")
}

# Prints the pictures made since the last table.
table() {
  local columns=$2 i
  printf '\n## %s\n\n%s\n\n|' "$1" "$3"
  for ((i = 0; i < columns; ++i)); do printf ' |'; done
  printf '\n|'
  for ((i = 0; i < columns; ++i)); do printf -- '---|'; done
  for i in "${!cells[@]}"; do
    ((i % columns > 0)) || printf '\n|'
    printf ' %s |' "${cells[i]}"
  done
  printf '\n'
  cells=()
}

# Few lines and no other pass, so that a small picture shows the one thing.
coarse=(--set lines.count=60 --set lines.width=10 --set 'lines.colors=["#2c4a5c","#c86a48","#ffe2b8"]' --set 'post=[]')

# pass TYPE KEYS [FLAGS...]
pass() {
  picture "pass-$1" "\`$1\`${2:+ \`$2\`}" 480x360 "${coarse[@]}" --time 1 --set "post=[{\"type\": \"$1\"${2:+, $2}}]" "${@:3}"
}

{
  printf '# Gallery\n\nThe pictures and this page come from %s.\n' "\`tools/gallery.sh\`"

  for file in configs/*.json; do
    name=$(basename "$file" .json)
    picture "preset-$name" "\`$name\`" 1120x630 --set "extends=$name" --time 1
  done
  table Presets 2 "Use one with \`\"extends\": NAME\`."

  for file in examples/*.json; do
    name=$(basename "$file" .json)
    picture "example-$name" "[$name.json](../$file)" 1120x630 "$file" --time 1.6
  done
  table Examples 2 "Render one with \`depthline render examples/NAME.json -o out.mp4\`."

  for look in lines surface model depth; do picture "look-$look" "\`$look\`" 720x540 --set "look=$look"; done
  table Looks 2 "The values of \`look\`."

  for keys in '"linear"' '"radial"' '"pulse"' '"image", "path": "docs/images/gallery/example-planet.jpg"'; do
    type=$(cut -d '"' -f 2 <<<"$keys")
    picture "background-$type" "\`$type\`" 480x360 --set lines.width=0 --set 'post=[]' --set "background={\"type\": $keys}"
  done
  table Backgrounds 4 "The types of \`background\`, with the lines taken away."

  printf 'LUT_1D_SIZE 3\n0.1 0 0.2\n0.2 0.7 0.7\n1 1 0.6\n' >"$work/grade.cube"
  sway=(--set 'model.position={"keys": [[0.6, [-0.06, 0, 0]], [1.1, [0.03, 0, 0]]]}')
  picture pass-none "No pass" 480x360 "${coarse[@]}" --time 1
  pass afterimage '' "${sway[@]}"
  pass bloom ''
  pass blur ''
  pass brightness '"gain": 1.6'
  pass chromatic_aberration '"amount": 30'
  pass color_balance '"shadows": [0.1, 0, 0.2]'
  pass contrast '"amount": 1.6'
  pass glitch '"wild": true'
  pass grain '"size": 5'
  pass halftone '"size": 24' --set lines.width=18
  pass hue '"angle": 150'
  pass layer '"passes": [{"type": "blur", "radius": 30}]'
  pass levels '"from": [0.2, 0.7]'
  pass luminosity ''
  picture pass-lut "\`lut\`" 480x360 "${coarse[@]}" --set "post=[{\"type\": \"lut\", \"path\": \"$work/grade.cube\"}]"
  pass motion_blur '"shutter": 3' "${sway[@]}"
  pass pixelate '"size": 36'
  pass saturation '"amount": 2'
  pass scanlines '"count": 60' --set lines.angle=90
  pass shader '"path": "examples/ripple.glsl", "uniforms": {"height": 0.02}'
  pass temperature '"amount": -0.8'
  pass tone_map '"exposure": 3'
  pass vignette '"amount": 1.2'
  table 'Post passes' 3 "Each with the keys shown, and otherwise its defaults."
} >"$work/gallery.md"
mv "$work/gallery.md" docs/gallery.md

# The README's moving picture.
build/depthline render --quiet --say "Hello. I am a sheet of lines." --size 640x360 --fps 15 --set lead_in=0.2 --set tail=0.4 \
  --set lines.count=96 --set lines.width=5.4 --set noise.speed=0 --set captions.size=52 -o docs/images/hello.gif
