#!/usr/bin/env bash
#SBATCH --job-name=campus-shard
#SBATCH --requeue
#SBATCH --open-mode=append

# One task of the array that submit.sh starts. If it is killed and requeued, it carries on from its checkpoint.
set -euo pipefail
shards=$1
shift
name=$RESULTS/shard-$SLURM_ARRAY_TASK_ID

$CAMPUS "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --checkpoint "$name.checkpoint" >"$name.part"
mv "$name.part" "$name.json"
