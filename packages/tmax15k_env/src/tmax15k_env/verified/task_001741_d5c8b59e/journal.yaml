format: 1
made_for: sha256:1dc6d620733017644a1ee1ace30da9c099dc57b0b2a356f22ab8a45211ecf740
outcome: verified
repair: e42e76d35cb4574d
found:
- refuses-solution
- loads-agent-code
- names-tell-labels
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
  script: solutions/solver-1.sh 8f72b9ba40946ed1
  note: The solution does what is asked. The verifier calls python, which the image lacks, as it has only python3.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e42e76d35cb4574d
  note: The verifier called a python command that the image lacks, imported the agent's package, and used names
    that told the labels. It now runs python3 in subprocesses on fresh, mixed signals with neutral names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: The installed package is compared with a reference and the script classifies fresh shuffled signals with
    varied slopes and steps, so both parts must be done.
- role: fixer
  result: accepted
  repair: e42e76d35cb4574d
- role: solver
  result: wrote
  model: relay/claude
  repair: e42e76d35cb4574d
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: Guessing from names and text is not paid, and no samples are visible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: The package and the script are both checked on fresh random data, and I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: The mended package and the classifier are both run on random signals.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: 'Sound: the installed package is compared with an independent baseline on random data, and the script is
    run on fresh signals whose slopes and spacing defeat crude rules.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: The installed package is checked on a random signal, and the script on fresh signals that need both the
    baseline correction and the wavelength step.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e42e76d35cb4574d
  note: The installed package is checked numerically and the script is run on fresh signals that need the baseline
    correction and the true derivative. Using the package is required.
earlier_turns: 11
