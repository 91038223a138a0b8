format: 1
made_for: sha256:7275030d3ca29a635d00d7be5bef77ab9936626735ce5bf18e2565d6d73333d0
outcome: verified
repair: 989e94d2b82ca6a3
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The hashes cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The programs are never run, but the output must hold exact hashes that can only be had by computing them.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 989e94d2b82ca6a3
  note: Neither the filter nor the pipeline was run. A new test runs the filter, a new build of it and the pipeline
    on random readings.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 989e94d2b82ca6a3
  note: The filter is rebuilt and both it and the pipeline are run on random lines with exact comparison, so only
    a real implementation passes.
- role: fixer
  result: accepted
  repair: 989e94d2b82ca6a3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 989e94d2b82ca6a3
  note: The filter and the pipeline are both run on fresh data and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 989e94d2b82ca6a3
  note: The filter is rebuilt and run on random lines, and the pipeline is rerun on fresh files with the whole output
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 989e94d2b82ca6a3
  note: The filter, a new build of it and the pipeline are all run on fresh lines and compared in full.
earlier_turns: 7
