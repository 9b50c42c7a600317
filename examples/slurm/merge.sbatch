#!/usr/bin/env bash
#SBATCH --job-name=campus-merge

# The step that submit.sh makes wait for the whole array.
set -euo pipefail

$CAMPUS merge "$RESULTS"/shard-*.json --json >"$RESULTS/result.part"
mv "$RESULTS/result.part" "$RESULTS/result.json"
