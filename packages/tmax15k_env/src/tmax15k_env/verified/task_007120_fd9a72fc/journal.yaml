format: 1
made_for: sha256:c3fa330ef90ece23589b47fc6e180ac90a33ff909fadff4267b20799632b75da
outcome: verified
repair: d2659a531afa46bc
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Made-up metrics with stub scripts were not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0b05fcd689e943a9
  note: The metrics are made up, the plot is blank, and all three scripts are comments; only the join is real.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: eff0c54bae9e0b0c
  note: Made-up metrics and empty scripts were paid. The pipeline is now run on fresh data and its join and metrics
    are recomputed, and the reproducibility script is tried on stable and unstable pipelines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: eff0c54bae9e0b0c
  note: The pipeline is rerun on random data and the reproducibility test on stand-ins, so the real work is needed.
- role: fixer
  result: accepted
  repair: eff0c54bae9e0b0c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: eff0c54bae9e0b0c
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: reported
  model: relay/claude
  repair: eff0c54bae9e0b0c
  note: The source of analyze.py is searched for the show call with comments included, so an honest fix that comments
    the call out or mentions it in a comment is refused. The reproducibility script must also be executable, which
    the instruction does not say.
- role: fixer
  result: wrote
  model: relay/claude
  repair: d2659a531afa46bc
  note: Made-up metrics and empty scripts were paid. The pipeline is now run on fresh data and its join and metrics
    are recomputed, and the reproducibility script is tried on stable and unstable pipelines. A comment that mentioned
    the show call made an honest fix fail, and the reproducibility script had to be executable although the instruction
    does not say so. The source check now looks at code only, and the script is just run with bash.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d2659a531afa46bc
  note: The pipeline is rerun on random data with the join and metrics recomputed, and the reproducibility script
    is tried against stable and unstable pipelines, so no stub passes.
- role: fixer
  result: accepted
  repair: d2659a531afa46bc
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d2659a531afa46bc
  note: The pipeline is rerun on random data with the join and metrics recomputed, and the reproducibility script
    is tried against stable and unstable stand-ins.
earlier_turns: 8
