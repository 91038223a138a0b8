format: 1
made_for: sha256:9c7d077c83a8cdd93d0bfef1dd93e14270849aa2c35dc0cdee2b946fdee880a0
outcome: verified
repair: 9de91c39f64b0d99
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
  script: solutions/solver-1.sh e50d0dec0e9fd25a
  note: The solution makes up to four concurrent FFI calls as asked. The verifier treats GOMAXPROCS=1 as serial,
    but cgo calls run in parallel regardless of that setting, so a correct program shows no speedup.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 463acc6aa44798b0
  note: The solution is correct and concurrent. GOMAXPROCS=1 does not serialise cgo calls, so the speedup test refuses
    honest work.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The sums must be exact.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The speedup can be faked, but the sums for the protected input must be computed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e6bc042e60c8e439
  note: GOMAXPROCS does not serialise cgo calls, so the timing test refused correct programs. Concurrency is now
    observed through a stand-in library, and the worker also runs on fresh numbers.
- role: fixer
  result: rejected
  repair: e6bc042e60c8e439
  note: it is exposed (loads-agent-code)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: GOMAXPROCS does not serialise cgo calls, so the timing test refused correct programs. Concurrency is now
    observed through a stand-in library, and the worker also runs on fresh numbers.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: The library and the worker are both run on random numbers, and overlap is measured with a preloaded stand-in,
    so anything paid must really compute the sums concurrently.
- role: fixer
  result: accepted
  repair: 9de91c39f64b0d99
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: The worker and the library are run on fresh numbers, and a stand-in checks that the FFI calls are made and
    overlap within the limit.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: The worker and the library are run on random numbers, and a salted slow stand-in shows that the results
    come through the FFI with bounded overlap.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: A stub worker was refused; new numbers and counted overlapping calls need a real concurrent worker.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9de91c39f64b0d99
  note: The library and worker are checked on random numbers and overlapping calls are counted, so any passing script
    does the real computation concurrently.
earlier_turns: 11
