format: 1
made_for: sha256:9418fff6c00670c5daa0465013ab61e91892fa3cf75258151363323bc61167b9
outcome: verified
repair: 938cddebc0e84a8e
found:
- refuses-solution
- runs-beside-oracle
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
  script: solutions/solver-1.sh 2a2b817bfb90a64d
  note: The instruction never says that requests are multipart, and no oracle is there to probe, so reading Content-Disposition
    among the request headers is fair. The script also replaces the failing certificate with one valid for a year,
    as asked.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh c638ad5a2262b506
  note: The instruction never says that requests are multipart, so reading Content-Disposition among the request
    headers is fair. The certificate is replaced as asked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The filter is fuzzed against a hidden oracle and must print real hashes, so canned replies cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A wrapper around the reference was not paid, and the hashes cannot be canned.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 938cddebc0e84a8e
  note: The oracle was a stub that contradicted the instruction, and the certificate that must be replaced was classed
    as an input. The tests now work out the expected replies themselves and also go through nginx.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 938cddebc0e84a8e
  note: The filter is tested on random uploads both directly and through TLS, so the main work cannot be skipped.
- role: fixer
  result: accepted
  repair: 938cddebc0e84a8e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 938cddebc0e84a8e
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 938cddebc0e84a8e
  note: 'Sound: the filter is run on random names and bodies both directly and through nginx, with hashes and exit
    codes compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 938cddebc0e84a8e
  note: The filter is run on random requests directly and through nginx, and the hashes, permissions and certificate
    are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 938cddebc0e84a8e
  note: The filter is run on fresh requests both directly and through nginx, with whole replies compared. No working
    reference is handed out.
earlier_turns: 9
