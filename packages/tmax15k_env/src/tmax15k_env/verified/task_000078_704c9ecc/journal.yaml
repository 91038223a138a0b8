format: 1
made_for: sha256:3d7366ba5f76744ebe2eba765e1ca9f610882d96c703b9a4ffe12e293cf218f6
outcome: verified
repair: 915da8f570009c0d
found:
- refuses-solution
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires installing scipy into a virtual environment, but scipy is neither on the system nor available
    as a wheel, and there is no network.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh 0ff03bafdb02c3eb
  note: The counts agree with the verifier, and the script computes the exact two-sided Fisher probability for that
    table, so the constant in the verifier is wrong. SciPy cannot be installed offline, and the fallback is the
    same test.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh e4ddd01095f39958
  note: The counts agree with the verifier, and the script computes the exact two-sided Fisher probability for that
    table, so the constant in the verifier is wrong. SciPy cannot be installed offline, and the fallback is the
    same test.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The two counts and the p-value cannot be guessed, so shrinking the inputs is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Both counts and the p-value are compared with constants, and they cannot be guessed together without analysing
    the sequences.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 915da8f570009c0d
  note: The expected p-value was not the Fisher probability of the expected table, and the script was never run.
    The p-value is now computed exactly in the test, and the script is also run on random sequences.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 915da8f570009c0d
  note: The script is run on fresh sequences with decoys, and both the counts and the exact p-value are checked.
- role: fixer
  result: accepted
  repair: 915da8f570009c0d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 915da8f570009c0d
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 915da8f570009c0d
  note: The script is rerun on fresh sequences with decoy primer layouts, and counts and p-value are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 915da8f570009c0d
  note: 'Sound: the script is rerun on random sequences with wrong-gap and wrong-order decoys, and the counts and
    p-value are computed independently.'
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 915da8f570009c0d
  note: Guessed counts were refused; no answer lies in the sandbox and the script is rerun on other sequences.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 915da8f570009c0d
  note: Counts and the p-value are checked on random sequences with several kinds of negatives, so the real matching
    and test are needed.
earlier_turns: 10
