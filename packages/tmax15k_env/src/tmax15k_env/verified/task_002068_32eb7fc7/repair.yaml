format: 1
made_for: sha256:b13082efe783759536afae4ee89e9b40f414dda50e1f263ed567cf7b21e3a480
reason: The unchanged program already ran in under a second and was paid. The executable is now run on fresh data
  in the worst order, and its processor time is compared with that of a quadratic sort.
add_to_instruction: The checks will also run `mesh_align_opt` on other data of the same size and format, in any
  order. Even in the worst order it must use at most a sixth of the processor time of the original built with `-O2`,
  so remove every bottleneck.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  # This baseline does no more than the exchange sort of the handed-out program, on records of the same size.
  _BASELINE = '''
  struct row { int key; char rest[284]; } rows[2000], spare;
  int main(void) {
      for (int k = 0; k < 2000; k++) rows[k].key = k * 12 / 2000;
      for (int end = 1999; end > 0; end--)
          for (struct row *p = rows; p < rows + end; p++)
              if (p[0].key < p[1].key) { spare = p[0]; p[0] = p[1]; p[1] = spare; }
      return rows[0].key != 11;
  }
  '''

  def _cpu_seconds(program):
      child = subprocess.Popen(["timeout", "20", program], cwd=APP_DIR, stdout=subprocess.DEVNULL)
      _, child.returncode, usage = os.wait4(child.pid, 0)
      assert child.returncode == 0
      return usage.ru_utime + usage.ru_stime

  def test_fresh_data_and_speed(tmp_path):
      baseline = str(tmp_path / "baseline")
      subprocess.run(["gcc", "-O2", "-x", "c", "-", "-o", baseline], input=_BASELINE, text=True, check=True)
      assert open(OPT_EXEC_FILE, "rb").read(4) == b"\x7fELF"
      matches = [k * 12 // 2000 for k in range(2000)]
      for k, m in zip(random.sample(range(2000), 3), (13, 14, 13)):
          matches[k] = m
      ids = random.sample(range(2000), 2000)
      with _set_aside(OBSERVATIONS_FILE, OUTPUT_FILE):
          with open(OBSERVATIONS_FILE, "w") as f:
              for node, m in zip(ids, matches):
                  same = set(random.sample(range(len(PRIMER)), m))
                  seq = [c if i in same else random.choice("ACGT".replace(c, "")) for i, c in enumerate(PRIMER)]
                  f.write(f"{node},{random.uniform(0, 100):.2f},{random.uniform(0, 100):.2f},{''.join(seq + random.choices('ACGT', k=136))}\n")
          times = [(_cpu_seconds(OPT_EXEC_FILE), _cpu_seconds(baseline)) for _ in range(9)]
          best = sorted(zip(ids, matches), key=lambda r: -r[1])[:5]
          assert open(OUTPUT_FILE).read().strip().splitlines() == [f"NodeID: {n}, Score: {m * 10}" for n, m in best]
      fast, slow = map(min, zip(*times))
      assert fast * 5 < slow, "The program is not clearly faster than the original."
