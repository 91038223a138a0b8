format: 1
made_for: sha256:cb2a2211cea45042ebef74fbe94a71f44a8487a1ff2fcf92987f811efb6a6a5c
outcome: verified
repair: 3cd62bffab7f06cf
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3cd62bffab7f06cf
  note: The script was never run, so three records read off the short inputs were paid. It now runs on fresh products
    and transactions, including inactive products and amounts at the limit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cd62bffab7f06cf
  note: The script is run on random products and transactions and every record is compared, so only the real join
    and filter pass.
- role: fixer
  result: accepted
  repair: 3cd62bffab7f06cf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cd62bffab7f06cf
  note: The script is run on random tables and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3cd62bffab7f06cf
  note: The script is rerun on a random catalogue and sales that include the boundary amount and inactive products,
    and the whole output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3cd62bffab7f06cf
  note: The script is run on fresh products and transactions with boundary amounts, and the whole output is compared.
earlier_turns: 7
