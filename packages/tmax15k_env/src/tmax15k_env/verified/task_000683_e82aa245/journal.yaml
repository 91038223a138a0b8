format: 1
made_for: sha256:d4869c09ce371882844c0ae6ef1e3d516602eb10a6354b89b392e5672990e18b
outcome: verified
repair: 22ea14038fccc767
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
  script: solutions/solver-1.sh 661dfbea5abc941d
  note: The script applies the stated posterior formula to the totals that the verifier itself accepts. The constant
    in the verifier does not follow from those totals.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 2de5af9b607d99e4
  note: The script applies the stated posterior formula to the totals that the verifier itself accepts. The constant
    in the verifier does not follow from those totals.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The exact probability can only be had by running the sampling.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The script is never run, but the probability is compared too closely for a rough guess.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 22ea14038fccc767
  note: The expected values did not follow from the stated procedure, and the script was never run. The tests now
    compute the values with a short reference and also run the script on random data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 22ea14038fccc767
  note: The script is run on random data and compared with a seeded reference.
- role: fixer
  result: accepted
  repair: 22ea14038fccc767
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 22ea14038fccc767
  note: The script is rerun on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 22ea14038fccc767
  note: The script is rerun on fresh random data and every figure, including the seeded Monte Carlo estimate, is
    compared tightly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 22ea14038fccc767
  note: 'Sound: the script is rerun on random campaign data and every reported figure is compared tightly with the
    stated procedure.'
earlier_turns: 9
