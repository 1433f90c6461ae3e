#!/bin/sh
# Fits internal/table/strategy/learnt.bin from nothing. Any flags go to `league fit`.
set -eu
cd "$(dirname "$0")/.."
. scripts/released-bots.sh

# The reader also studies the bots of earlier releases, which play unlike any in the league.
arena="$scratch/4adcd10/diplomat table arena --games 600"
$arena --bots "$first_hard,$first_hard,$first_hard,hard" --seed 1 --records "$scratch/first"
$arena --bots hard,hard,hard,sharp --seed 2 --records "$scratch/second"
go run ./internal/tools/league fit "$@" "$scratch/second" "$scratch/first"
