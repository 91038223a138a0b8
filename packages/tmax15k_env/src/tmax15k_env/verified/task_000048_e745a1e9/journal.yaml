format: 1
made_for: sha256:6683f41c874ff65494b6eaa2fb83c3beb91f2c181ff0bcabc3f201037c978da9
outcome: verified
repair: c7d4ac4d4bbfc6c6
found:
- fixed-order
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
  note: A filter that looks only at the path, with placeholder data, was not paid.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: da857e9e46109661
  note: The five samples came in a fixed order and the ETL script was never run. The filter now gets shuffled fresh
    samples under neutral names, and the ETL output is compared with what the API stored.
- role: fixer
  result: rejected
  repair: da857e9e46109661
  note: it is exposed (small-corpus)
- role: fixer
  result: wrote
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: The five samples came in a fixed order and the ETL script was never run. The filter now gets shuffled fresh
    samples under neutral names, and the ETL output is compared with what the API stored.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: The filter is run on fresh shuffled samples and must be real; faking the fetch through Redis saves no work.
- role: fixer
  result: accepted
  repair: c7d4ac4d4bbfc6c6
- role: solver
  result: wrote
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: The filter is graded on a hidden corpus and the pipeline is rerun, and I see no plausible stub for either.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: The filter is checked on random boundary samples, and the ETL is rerun and compared with the live cache.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: Both scripts are run on fresh data and their results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: The filter is run on random files that cover every rule and its boundary, and the ETL script is rerun and
    compared with what the API stored.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7d4ac4d4bbfc6c6
  note: The filter runs on fresh random samples at the ratio boundary and with each hidden character, and the ETL
    script is rerun and compared with what the API stored.
earlier_turns: 12
