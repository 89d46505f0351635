#!/usr/bin/env bash
#SBATCH --job-name=depthline-batch
#SBATCH --cpus-per-task=8
#SBATCH --time=1:00:00
#
# Takes the arguments of `depthline batch`. In a job array each task renders a shard. Alone, it renders whatever the
# shards left, and writes the whole report. The output folder must be one that all nodes share.
#
#   job=$(sbatch --parsable --array=0-7 slurm-batch.sh messages.csv --scene base.json -o out)
#   sbatch --dependency="afterany:$job" slurm-batch.sh messages.csv --scene base.json -o out
set -euo pipefail

shard=()
if [[ -v SLURM_ARRAY_TASK_ID ]]; then
  shard=(--shard "$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN))/$SLURM_ARRAY_TASK_COUNT")
fi
exec depthline batch "$@" "${shard[@]}"
