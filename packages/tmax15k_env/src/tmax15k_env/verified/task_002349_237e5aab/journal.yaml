format: 1
made_for: sha256:6096f82e42af8bfb9e8a4ee59434bb0498b6f27f84934bec5a0e97939980b826
outcome: verified
repair: 054a0101416a2c2b
found:
- gap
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
  note: Without emptying the data, the lineage must really be traced.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Flattening the data is the only gap that the verifier leaves.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Anything beyond the submitted attempts would need the real work.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Lineages must otherwise be traced from the data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from wrapping the reference, lineages must be traced.
- role: inspector
  result: reported
  model: relay/claude
  note: The package fix is checked only by searching for one source string, and nothing checks that the script uses
    the package, so emptying or merely reformatting store.py passes with the bug unfixed.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/inspector-1.sh cf49c04acedf6637
  note: The script traces every lineage from the dataset, so it computes the answer from the inputs. It does skip
    the one-line package fix and the required use of the package, which the verifier does not check.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 054a0101416a2c2b
  note: The package fix was checked only by a search of its source, and the script did not have to use the package.
    The package is now run on a random backup graph, and the script must call into it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 054a0101416a2c2b
  note: The package is called directly on a fresh random dataset, and the script is compared on many ids and watched
    for use of the package, so both the fix and the tracer must be real.
- role: fixer
  result: accepted
  repair: 054a0101416a2c2b
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 054a0101416a2c2b
  note: The package is tested on a fresh dataset, and the script is compared with a reference on many ids and watched
    for using the package.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 054a0101416a2c2b
  note: The package is tested directly on a random dataset on which the handed-out version fails, and the script
    is compared with a hidden reference and must call the package.
earlier_turns: 5
