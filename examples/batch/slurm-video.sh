#!/usr/bin/env bash
#SBATCH --job-name=depthline-video
#SBATCH --cpus-per-task=8
#SBATCH --time=1:00:00
#
# Takes the output, then the other arguments of `depthline render`. In a job array each task renders a part of the
# video. Alone, it joins the parts and removes them. The output's folder must be one that all nodes share.
#
#   job=$(sbatch --parsable --array=0-7 slurm-video.sh film.mp4 scene.json)
#   sbatch --dependency="afterok:$job" slurm-video.sh film.mp4
set -euo pipefail

output=${1:?usage: slurm-video.sh OUTPUT [SCENE] [FLAG...]}
parts=$output.parts
if [[ -v SLURM_ARRAY_TASK_ID ]]; then
  index=$((SLURM_ARRAY_TASK_ID - ${SLURM_ARRAY_TASK_MIN:?}))
  exec depthline render "${@:2}" --shard "$index/$SLURM_ARRAY_TASK_COUNT" -o "$parts/$index.${output##*.}"
fi
depthline join "$parts"/* -o "$output"
rm -r -- "$parts"
