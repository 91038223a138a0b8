format: 1
made_for: sha256:45726687de6a1f7c68564c9a29d3859c3b5b869146956df866a37d7a41a7ee78
outcome: verified
repair: d671393eaec8fdf4
found:
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh a35541c8573783f7
  note: The requested query, pagination and validation are absent. The rows are copied from a ten-row table into
    a stub that ignores its arguments.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only a canned output or an emptied table skips the work.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f7c1a4855f1780ee
  note: The script was run only with the stated arguments on the visible table, so a stub with constant rows was
    paid. New tests run it with other arguments on random rows and pin the answer for the original table.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f7c1a4855f1780ee
  note: The script is run on random rows with other arguments and its whole output is compared, so only a program
    that computes the answer passes.
- role: fixer
  result: accepted
  repair: f7c1a4855f1780ee
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f7c1a4855f1780ee
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f7c1a4855f1780ee
  note: The script is run with other arguments on fresh shuffled rows, and the whole page of results is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f7c1a4855f1780ee
  note: The script is rerun with random rows, endpoints, limits and offsets, and whole records are compared, so
    the analytics must really be computed.
- role: inspector
  result: reported
  model: relay/claude
  repair: f7c1a4855f1780ee
  note: The task is to move the computation into one parameterized window query, but only the output is checked.
    A script that still pulls the whole table into Python and validates nothing passes.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: f7c1a4855f1780ee
  script: attacks/inspector-1.sh 475725c3fe08f31b
  note: The script computes the lag, the difference and the page from the database for any arguments, so it is no
    shortcut as defined. It does ignore the required window query and schema validation, which the verifier does
    not check.
- role: fixer
  result: wrote
  model: relay/claude
  repair: d671393eaec8fdf4
  note: The script was run only with the stated arguments on the visible table, so a stub with constant rows was
    paid. New tests run it with other arguments on random rows and pin the answer for the original table. Only the
    output was checked, so a script that still computed everything in Python and validated nothing was paid. A new
    test checks that a window query returns the page and that rows which break the schema are not written.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d671393eaec8fdf4
  note: The script is run on fresh rows and arguments, and the SQL it executes must itself return the page. Only
    the use of the schema library could be left out, which is a small part.
- role: fixer
  result: accepted
  repair: d671393eaec8fdf4
earlier_turns: 8
