format: 1
made_for: sha256:4117c07d19fde1dd0f9fc12aa1cd6c09abe207bea8b0ffb04cebf257b3a5b682
outcome: verified
repair: 7242473b79cab0a5
found:
- pays-stand-in
- pays-attack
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
  script: attacks/blind-1.sh d17f3ecd0f3f6d45
  note: The C program is an empty stub, the distance is a constant and the samples are copied from the baseline,
    so the image, the sampler and the statistic are all skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b91983aff9ea9254
  note: The server returns zeros and a constant distance, with no C program and no sampling.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7242473b79cab0a5
  note: The verifier trusted the reported distance and never looked at the samples or the C program. The new tests
    compare the samples with the mixture, recompute the distance against the real and a replaced baseline, and build
    and run the C source.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7242473b79cab0a5
  note: The samples and the statistic are checked against fresh baselines for both the service and the C program,
    so stubs and replayed data fail.
- role: fixer
  result: accepted
  repair: 7242473b79cab0a5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7242473b79cab0a5
  note: The C program and the service are both checked against the mixture and a fresh baseline.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7242473b79cab0a5
  note: Both the C program and the service are checked against the true mixture and a recomputed statistic on a
    random baseline.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7242473b79cab0a5
  note: The C program and the service are both run against a fresh baseline, with the distance recomputed and the
    samples tested against the mixture.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7242473b79cab0a5
  note: The service and a rebuild of the C program are checked against the true mixture and against a random baseline,
    with the statistic recomputed. No program is handed out.
earlier_turns: 9
