#!/usr/bin/env bash
# Prints the dev scores of docs/accuracy.md: bench/accuracy.sh CORPORA [MODEL]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
corpora=${1:?Give the folder of the dev splits, each as NAME.dev.jsonl.gz}
model=${2:-$root/models/en}
greedy=$(mktemp)
trap 'rm "$greedy"' EXIT

throughline() { node "$root/bin/throughline.js" "$@" --model "$model"; }

for corpus in core gap knowledgenet redocred wikievents gum litbank; do
  gold=$corpora/$corpus.dev.jsonl.gz
  reading=(--decoder greedy --resolver neural --uncalibrated)
  case $corpus in
    core) scoring=(--errors) ;;
    gum | litbank) scoring=(--scheme heads) ;;
    *) scoring=(--scheme "$corpus") ;;
  esac
  if [ "$corpus" = redocred ]; then reading+=(--wikidata); fi
  printf '\n# %s\n' "$corpus"
  throughline extract --format corpus "${reading[@]}" "$gold" >"$greedy"
  throughline evaluate "$gold" --compare "$greedy" "${scoring[@]}"
done

printf '\n# ecbplus\n'
throughline evaluate "$corpora/ecbplus.dev.jsonl.gz" --across-documents
