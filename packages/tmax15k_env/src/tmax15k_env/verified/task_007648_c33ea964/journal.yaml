format: 1
made_for: sha256:d90fe2ffba78ffbd8a06525565bd76287c4b40eda869359e945d773bd95d3f44
outcome: verified
repair: bcdced9541519fed
found:
- pays-attack
- unchecked
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 8e6a817efffb6b41
  note: The Go program is a stub, and the run script prints rows typed from the six visible records.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh d9b7156bd3b25179
  note: Both programs are empty, and the output is typed from six visible records.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bcdced9541519fed
  note: The pipeline was never run, so four typed rows were paid. A new test runs run.sh on random records that
    exercise every cleaning rule and compares the whole output.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bcdced9541519fed
  note: The pipeline is run on random rows with duplicates, line endings and Unicode variants, so the cleaning must
    be done.
- role: fixer
  result: accepted
  repair: bcdced9541519fed
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bcdced9541519fed
  note: The program is run on random translations.
- role: solver
  result: wrote
  model: relay/claude
  repair: bcdced9541519fed
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: bcdced9541519fed
  note: The script is rerun on other data, so fixed output cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bcdced9541519fed
  note: Fresh data must be parsed, normalised and deduplicated; another language would still be the real work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bcdced9541519fed
  note: The pipeline is rerun on random rows with embedded newlines, invalid bytes and duplicates that appear only
    after cleaning, so any passing program must do the processing.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bcdced9541519fed
  note: run.sh is run again on random data that exercises newlines, invalid bytes, normalisation and duplicates,
    and the whole output is compared, so whatever passes does the cleaning.
earlier_turns: 10
