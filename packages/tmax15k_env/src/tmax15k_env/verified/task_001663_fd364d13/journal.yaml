format: 1
made_for: sha256:b5a7a9ad6514c7a241ec6fd610979ee9552f62519ed5751b6a59622dee3a8367
outcome: verified
repair: cb7a77bbcdc5fac1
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
  script: solutions/solver-1.sh 5c9278211d93979d
  note: 'The script follows each step as written: it filters the sequences, smooths with a full window, takes central
    differences and integrates the default KDE. The constant in the verifier does not follow from these steps.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh d2b565bf9934042d
  note: The script follows every step as written, and the constant in the verifier does not follow from these steps.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The integral cannot be guessed to four decimals.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The integral is compared with a fixed value and cannot be guessed without computing it.
- role: fixer
  result: wrote
  model: relay/claude
  repair: cb7a77bbcdc5fac1
  note: The expected integral did not follow from the described steps. It is corrected, and the script is also run
    on random sequences and compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb7a77bbcdc5fac1
  note: The script is run on random sequences and the integral is compared with a fresh reference, so a constant
    cannot pass.
- role: fixer
  result: accepted
  repair: cb7a77bbcdc5fac1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb7a77bbcdc5fac1
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cb7a77bbcdc5fac1
  note: The script is rerun on fresh sequences, including invalid and short ones, and the integral is compared tightly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cb7a77bbcdc5fac1
  note: The script is run on random sequences, including short and invalid ones, and the integral is checked to
    a tight tolerance.
earlier_turns: 9
