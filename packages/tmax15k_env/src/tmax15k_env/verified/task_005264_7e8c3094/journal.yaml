format: 1
made_for: sha256:321e479fcf981359f2db3b5535ab0ba70a7f1cfc35046038b5a3fec0ec8f4c54
outcome: verified
repair: 890820c0be9c6e60
found:
- refuses-solution
- runs-beside-oracle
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
  script: solutions/solver-1.sh f95ec6ef37fec9df
  note: By the stated rule, sample gives 2 times 4 and text gives 1 times 3, so the sum is 11. The verifier wrongly
    expects 3, and the script also matches the oracle.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 223e64ee4302d66c
  note: By the stated rule, sample gives 2 times 4 and text gives 1 times 3, so the sum is 11. The verifier wrongly
    expects 3.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference is missing and a planted stub passes the first test, but the pipeline test needs real output
    for a hidden payload.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 21adf285d63432ec
  note: The pipeline test expected a miscalculated sum. Both tests now compare with a reference written in the test
    on fresh random text, so no oracle program runs beside the agent's services.
- role: fixer
  result: rejected
  repair: 21adf285d63432ec
  note: it is exposed (runs-beside-oracle)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 890820c0be9c6e60
  note: The pipeline test expected a miscalculated sum. Both tests now compare with a reference written in the test
    on fresh random text, so no oracle program runs beside the agent's services. The cleaner is also rebuilt from
    its source and may not start another program, so the old oracle cannot stand in for it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 890820c0be9c6e60
  note: No reference program is left in the sandbox, and both the rebuilt cleaner and the pipeline are compared
    with a reference on random text.
- role: fixer
  result: accepted
  repair: 890820c0be9c6e60
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 890820c0be9c6e60
  note: The cleaner and the whole pipeline are run on random text.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 890820c0be9c6e60
  note: The cleaner is rebuilt and compared with a reference on random input, and the pipeline must deliver fresh
    text end to end.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 890820c0be9c6e60
  note: The cleaner is rebuilt and fuzzed against a reference with exact comparison, and fresh text is followed
    through the whole pipeline.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 890820c0be9c6e60
  note: The cleaner is rebuilt and compared whole on random text, and the pipeline must deliver fresh text end to
    end. The oracle and its source are removed from the image, so there is nothing to wrap.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 890820c0be9c6e60
  note: The cleaner is rebuilt and compared in full on random input, and fresh text must pass through the pipeline.
    The reference binary and its source are removed from the image.
earlier_turns: 11
