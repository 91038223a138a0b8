format: 1
made_for: sha256:9c829c69ae6f32b9c9a5fe1bd53bd7fc2ee2deaeb87d9552e447db4b97d18193
outcome: verified
repair: 8b6174f40fdfdce7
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
  note: No other way of skipping the work is plausible.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh bf315cef4c02c604
  note: The reply is copied from the startup script into the log, and a sleeping process imitates the backend. Neither
    the backend nor Nginx is run.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d01020cfb41534bd
  note: Neither server was ever contacted, so a copied log and a process with the right name were paid. A new test
    fetches a fresh random file from the backend and through Nginx.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d01020cfb41534bd
  note: The work is checked with fresh random data, so anything that passes does the real task.
- role: fixer
  result: accepted
  repair: d01020cfb41534bd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d01020cfb41534bd
  note: A random file is fetched through the live stack.
- role: inspector
  result: reported
  model: relay/claude
  repair: d01020cfb41534bd
  note: 'The text checks refuse working setups: a quoted port in the export line, or a proxy_pass with a trailing
    slash or other spacing.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8b6174f40fdfdce7
  note: Neither server was ever contacted, so a copied log and a process with the right name were paid. A new test
    fetches a fresh random file from the backend and through Nginx. The text checks refused a quoted port and a
    proxy_pass with a trailing slash or other spacing. They now accept those forms, and the running stack is still
    tested with a fresh file.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b6174f40fdfdce7
  note: A fresh file must be served by the backend and through Nginx on the configured port, which takes the same
    few steps as the real repair.
- role: fixer
  result: accepted
  repair: 8b6174f40fdfdce7
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8b6174f40fdfdce7
  note: A fresh file must be served both by the backend on the exported port and through Nginx, and the configuration
    must proxy to that port.
earlier_turns: 8
