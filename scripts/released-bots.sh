# Sourced by other scripts. Builds the hard bots of the first two releases in $scratch, as $first_hard and $second_hard.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for release in 2e9ee12 4adcd10; do
	mkdir "$scratch/$release"
	git archive "$release" | tar -x -C "$scratch/$release"
	go build -C "$scratch/$release" ./cmd/diplomat
done
first_hard="exec:$scratch/2e9ee12/diplomat table bot hard"
second_hard="exec:$scratch/4adcd10/diplomat table bot hard"
