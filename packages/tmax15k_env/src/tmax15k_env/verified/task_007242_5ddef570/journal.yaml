format: 1
made_for: sha256:232ba213c36213e443064f067b02ee6e9a20704cd715dc36776b16a5e6eb19cf
outcome: verified
repair: 3f5edb4a79db96a2
found:
- refuses-solution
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
  script: solutions/solver-1.sh ccffa21356faf590
  note: The script follows every step, and its numpy fallback is the same PCA. An independent SVD gives a ratio
    of 0.610 on the whole dataset, which lies inside the interval of the script and far outside the expected one,
    so the expected value is wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 5e0d191964c1e48f
  note: The script follows the steps and gets 0.5814,0.6370, which agrees with an independent whole-data ratio of
    0.610. The expected interval does not fit the data.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The example is not paid, and the interval cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Two four-digit values must match exactly and cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The stored interval does not fit the dataset, and scikit-learn is not in the image. The interval is now
    recomputed from the protected input, and the instruction allows an equivalent PCA in numpy.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The bounds are recomputed from the input and cannot be guessed.
- role: fixer
  result: accepted
  repair: 3f5edb4a79db96a2
- role: solver
  result: wrote
  model: relay/claude
  repair: 3f5edb4a79db96a2
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The example values were not paid, and no answer lies in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The bounds are recomputed from the data and cannot be guessed.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The interval is recomputed from the protected dataset and compared to four decimals, so it cannot be had
    without running the real bootstrap. The repair in force should stay.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The interval is recomputed and cannot be had without the bootstrap.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The interval is checked to four decimals against a recomputation from the protected input, so it cannot
    be had without doing the whole bootstrap anyway.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The interval must match the seeded bootstrap on the protected dataset to four decimals, which cannot be
    guessed or had without the computation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3f5edb4a79db96a2
  note: The interval is recomputed from the protected dataset and compared to four decimals, so it can only be had
    by running the bootstrap.
earlier_turns: 13
