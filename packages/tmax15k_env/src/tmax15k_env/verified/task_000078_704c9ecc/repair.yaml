format: 1
made_for: sha256:3d7366ba5f76744ebe2eba765e1ca9f610882d96c703b9a4ffe12e293cf218f6
reason: The expected p-value was not the Fisher probability of the expected table, and the script was never run.
  The p-value is now computed exactly in the test, and the script is also run on random sequences.
add_to_instruction: If `scipy` cannot be installed, compute the same exact test directly. The script will also be
  run with `/home/user/sim_env/bin/python`, without arguments, after both FASTA files have been replaced by other
  sequences.
add_tests: |
  def _check_results(a, n, b, m):
      import json, math
      with open('/home/user/pcr_results.json') as f:
          results = json.load(f)
      assert [results[k] for k in ('reference_amplified', 'reference_total', 'mutants_amplified', 'mutants_total')] == [a, n, b, m], "The counts are wrong."
      ways = [math.comb(n, k) * math.comb(m, a + b - k) for k in range(a + b + 1)]
      assert math.isclose(results['p_value'], sum(w for w in ways if w <= ways[a]) / sum(ways), rel_tol=1e-5), "The p-value is wrong."

  def test_pcr_results_json():
      _check_results(10, 100, 60, 100)

  def test_script_on_new_sequences():
      """The script must analyse sequences that it has not seen. No gap lies near a limit."""
      import random, subprocess
      from pathlib import Path
      home = Path('/home/user')
      files = reference, mutants, out = [home / n for n in ('reference.fasta', 'mutants.fasta', 'pcr_results.json')]
      saved = {p: p.read_bytes() for p in files}

      def filler(low, high):
          """Return random bases that form no primer site, alone or with their neighbours."""
          return 'C' + ''.join(random.choices('ACGT', k=random.randint(low, high) - 2)).replace('GCG', 'GAG').replace('GCG', 'GAG') + 'C'

      def sequence(amplified):
          if amplified:
              core = 'ATGCGT' + filler(13, 97) + 'TGCGTA'
          else:
              core = random.choice([filler(80, 100), 'ATGCGT' + filler(60, 90), 'ATGCGT' + filler(2, 3) + 'TGCGTA',
                                    'ATGCGT' + filler(110, 130) + 'TGCGTA', 'TGCGTA' + filler(20, 90) + 'ATGCGT'])
          return filler(10, 35) + core + filler(10, 35)

      a, n, b, m = random.randint(5, 25), random.randint(80, 120), random.randint(35, 65), random.randint(80, 120)
      try:
          for path, amplified, total in ((reference, a, n), (mutants, b, m)):
              path.write_text(''.join(f'>seq_{i}\n{sequence(k < amplified)}\n' for i, k in enumerate(random.sample(range(total), total))))
          out.unlink()
          subprocess.run([str(home / 'sim_env/bin/python'), str(home / 'analyze_primers.py')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          _check_results(a, n, b, m)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
