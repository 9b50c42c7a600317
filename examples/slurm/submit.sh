#!/usr/bin/env bash
# Runs one campus job as a Slurm job array, and merges its shards once they have all succeeded.
#
#   submit.sh SHARDS FOLDER war sim --games 1T --seed 7
#
# FOLDER must be shared by the nodes; the result is FOLDER/result.json. CAMPUS names the command, if it is not `campus`.
# Partition, account and time go in Slurm's own variables, such as SBATCH_PARTITION; cores a task in CPUS_PER_TASK.
# Submitting again carries on from the checkpoints.
set -euo pipefail
if [ $# -lt 4 ]; then
  echo "Usage: $0 SHARDS FOLDER war sim|enumerate [FLAG...]" >&2
  exit 2
fi

here=$(cd "$(dirname "$0")" && pwd)
shards=$1
mkdir -p "$2"
export RESULTS CAMPUS=${CAMPUS:-campus}
RESULTS=$(cd "$2" && pwd)
shift 2

array=$(sbatch --parsable --array="1-$shards" --cpus-per-task="${CPUS_PER_TASK:-1}" --output="$RESULTS/shard-%a.log" \
  "$here/shard.sbatch" "$shards" "$@")
# Otherwise Slurm would keep the merge waiting for ever after a failed shard.
sbatch --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes --output="$RESULTS/merge.log" "$here/merge.sbatch"
