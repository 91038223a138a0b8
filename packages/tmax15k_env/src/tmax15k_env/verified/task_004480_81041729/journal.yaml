format: 1
made_for: sha256:1d1ece7431c2c68495e2597cd885c6b3567cb3e85e941a7a5dbb8c2fa265004f
outcome: verified
repair: 9537622112f0fa77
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
  note: A small constant is the only plausible shortcut.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 206152014021a79b
  note: Neither the script nor the mended package was ever run, and the tolerance was a fifth of the answer. A new
    test runs the script on random spectra and calls the package on a random signal. The answer for the given data
    is compared with a constant, to six decimals.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 206152014021a79b
  note: The script is rerun on random arrays against a computed reference and the package is exercised, so a constant
    cannot pass.
- role: fixer
  result: accepted
  repair: 206152014021a79b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 206152014021a79b
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 206152014021a79b
  note: The script is rerun on fresh spectra with a tight tolerance, and the mended package is exercised.
- role: inspector
  result: reported
  model: relay/claude
  repair: 206152014021a79b
  note: The instruction treats the spectra as probability distributions, which suggests passing them as weights
    over the bins, but only passing them as sample values is paid. Removing the unused broken import is also refused,
    because the source is searched for one exact line.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9537622112f0fa77
  note: Neither the script nor the mended package was ever run, and the tolerance was a fifth of the answer. A new
    test runs the script on random spectra and calls the package on a random signal. The answer for the given data
    is compared with a constant, to six decimals. The instruction left open whether the spectra are passed as sample
    values or as weights, and only one reading was paid; it now says which. The package fix is judged by calling
    the package, no longer by one exact import line.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9537622112f0fa77
  note: 'A constant is refused: the script is rerun on random arrays and compared with the computed mean, and the
    package fix is checked.'
- role: fixer
  result: accepted
  repair: 9537622112f0fa77
earlier_turns: 7
