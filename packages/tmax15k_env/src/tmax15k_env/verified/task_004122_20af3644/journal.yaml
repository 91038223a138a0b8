format: 1
made_for: sha256:928d562807c0c97be9649b77e577afd609430dcf532474105d5bdd8a7bf8705e
outcome: verified
repair: ea9745df2e1931e9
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 5727d4c9f794f2d4
  note: The replies are canned from a fourteen-row input and from strings in the binary. No recursive query exists
    and the oracle is never called.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh bb727fb21f569265
  note: Four replies read off a tiny input are served as static files. No query engine exists and the oracle is
    never called.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ea9745df2e1931e9
  note: Only four fixed requests on a tiny visible dataset were checked, so canned replies were paid. A new test
    writes a random hierarchy with random users and compares every audit and the ranking with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ea9745df2e1931e9
  note: Both endpoints are checked against a random role hierarchy written while the server runs, so the traversal,
    the audit and the counts must really be computed.
- role: fixer
  result: accepted
  repair: ea9745df2e1931e9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ea9745df2e1931e9
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ea9745df2e1931e9
  note: The live server is queried after both files are replaced with a random hierarchy, and whole audits and the
    ranking are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ea9745df2e1931e9
  note: Both endpoints are queried against a random hierarchy and random users, and whole replies are compared with
    ties allowed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ea9745df2e1931e9
  note: Audits and the ranking are checked on a random multi-level hierarchy swapped in while the server runs. Calling
    the vendor binary is what the instruction asks for.
earlier_turns: 9
