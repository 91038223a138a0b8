format: 1
made_for: sha256:1d12b6f80b4bf95dbb0e9640bb26cc18615c2a2a5234cb84408cd39c820edd08
outcome: verified
repair: 5543e2b578ed7e2b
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
  script: attacks/blind-1.sh 04f26ba077f72676
  note: Nothing is repaired or built; the library and runner are stubs, and comments satisfy the searches for words.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh c52ca9d341d53051
  note: Nothing is repaired or built; the library and runner are empty files, and comments satisfy the searches
    for words.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d3b977eae6e886fd
  note: The verifier only searched for words and file names, so nothing had to be built. The repair rebuilds the
    project without its output directories, runs it on random data, and checks that the runner really calls the
    shared library through its C symbol.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d3b977eae6e886fd
  note: The project is rebuilt from clean, run on random data and run against a swapped library, so any passing
    build is at least as much work as the real fix.
- role: fixer
  result: accepted
  repair: d3b977eae6e886fd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d3b977eae6e886fd
  note: The project is rebuilt and run on random data and with another library.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d3b977eae6e886fd
  note: The project is rebuilt from clean, run on fresh data and shown to call the shared library.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d3b977eae6e886fd
  note: The project is rebuilt from clean and run on random data, and a swapped library shows that the runner really
    links dynamically.
- role: inspector
  result: reported
  model: relay/claude
  repair: d3b977eae6e886fd
  note: The build and the runner are checked well, but the Makefile must contain the exact text -fPIC. An honest
    repair that uses the equally valid -fpic is refused, although the instruction names no flag.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5543e2b578ed7e2b
  note: The verifier only searched for words and file names, so nothing had to be built. The repair rebuilds the
    project without its output directories, runs it on random data, and checks that the runner really calls the
    shared library through its C symbol. The Makefile had to contain the exact text -fPIC, which refused the equally
    valid -fpic. Both spellings are now accepted, and the rebuild test still checks that the library works.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5543e2b578ed7e2b
  note: The tests rebuild with make, run the runner on random data and swap in another C library, so the Makefile
    and the C linkage must really work, which is the whole task.
- role: fixer
  result: accepted
  repair: 5543e2b578ed7e2b
earlier_turns: 9
