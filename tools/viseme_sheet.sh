#!/usr/bin/env bash
# Renders a head on each viseme, and joins the pictures into one sheet. Needs build/depthline and ffmpeg.
# Usage: tools/viseme_sheet.sh OUT.jpg [FLAGS OF depthline render...]
set -euo pipefail

out=${1:?usage: $0 OUT.jpg [flags of depthline render]}
shift
depthline=$(dirname "$0")/../build/depthline
visemes=(sil PP FF TH DD kk CH SS nn RR aa E I O U)
sounds=("rest" "p b m" "f v" "th" "t d" "k g" "ch j sh" "s z" "n l" "r" "father" "bed" "see" "go" "you")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A clip that shows one viseme a second.
filters="crop=440:400:200:560,scale=240:220"
{
  printf 'time'
  printf ',viseme_%s' "${visemes[@]:1}"
  for row in "${!visemes[@]}"; do
    printf '\n%s' "$row"
    for ((column = 1; column < ${#visemes[@]}; ++column)); do printf ',%s' $((row == column)); done
    filters+=",drawtext=text='${visemes[row]} (${sounds[row]})':enable='eq(n,$row)':x=6:y=h-22"
    filters+=":fontsize=17:fontcolor=white:box=1:boxcolor=black@0.6:boxborderw=4"
  done
} >"$work/visemes.csv"

"$depthline" render --quiet --clip "$work/visemes.csv" --size 840x1080 --fps 1 --set duration=${#visemes[@]} \
  --set noise.amplitude=0 --set camera.pitch=0 --set lines.displacement=0.02 --set lines.count=360 --set lines.width=3 --set 'post=[]' \
  "$@" -o "$work/%02d.png"
ffmpeg -v error -y -i "$work/%02d.png" -vf "$filters,tile=5x3" -frames:v 1 -q:v 4 "$out"
