format: 1
made_for: sha256:2b9ec13c5d137f8225b34887f3c26d23684a1ae7b5cc2de32dbd08be710d50d7
reason: The integration script was only searched for two words and never run. It now runs on fresh samples of several
  lengths, must print exactly the ordered sum of the partial sums, and must leave no temporary files in its working
  or temporary directory. The parallel reduction was only searched for as two words, so one serial awk line passed.
  The script now runs with an awk that delays the chunk jobs, which must overlap and give the same sum when they
  finish in reverse order.
add_to_instruction: The script will also be run on other sample files of various lengths. Call `awk` by that name
  through the inherited `PATH`, and let each chunk's `awk` print its partial sum to standard output. The checks
  will put a wrapper there that delays some chunks, to see that they run at the same time and that the result stays
  the same.
remove_tests:
- test_script_contains_parallel_constructs
add_tests: |
  import math
  import os
  import random
  import subprocess


  def test_script_on_fresh_samples(tmp_path):
      work, samples = tmp_path / "work", tmp_path / "samples.txt"
      work.mkdir()
      for count in (random.randint(100, 999), 5000, random.randint(3001, 4999), random.randint(8001, 9999)):
          values = [round(random.uniform(-2, 2), 6) for _ in range(count)]
          samples.write_text("".join(f"{x:.6f}\n" for x in values))
          total = 0.0
          for start in range(0, count, 1000):
              partial = 0.0
              for x in values[start:start + 1000]:
                  partial += math.exp(-x * x / 2)
              total += float(f"{partial:.15f}")
          run = subprocess.run(["bash", "/home/user/deterministic_integrate.sh", str(samples)], cwd=work, env=dict(os.environ, TMPDIR=str(work)),
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          assert run.stdout.strip() == f"{total:.15f}", "The sum is wrong for other samples."
          assert not os.listdir(work), "Temporary files were left behind."


  def test_chunks_run_in_parallel_and_are_added_in_order(tmp_path):
      """A wrapper around awk makes the chunk jobs finish in reverse order."""
      import math, os, random, shutil, subprocess, sys
      def add(numbers):
          total = 0.0
          for x in numbers:
              total += x
          return total
      while True:
          values = [round(random.uniform(-2, 2), 6) for _ in range(5400)]
          partials = [float("%.15f" % add(math.exp(-x * x / 2) for x in values[i:i + 1000])) for i in range(0, len(values), 1000)]
          if add(partials) not in (add(partials[::-1]), add(sorted(partials))):
              break
      tools, marks, work, samples = (tmp_path / n for n in ("bin", "marks", "work", "samples.txt"))
      for folder in (tools, marks, work):
          folder.mkdir()
      samples.write_text("".join("%.6f\n" % x for x in values))
      wrapper = "\n".join([
          "#!%s -S" % sys.executable,
          "import os, subprocess, sys, time",
          "partials, marks = %r, %r" % (partials, str(marks)),
          "mark = lambda kind, i: '%s/%s%d' % (marks, kind, i)",
          "run = subprocess.run([%r] + sys.argv[1:], stdout=subprocess.PIPE, close_fds=False)" % shutil.which("awk"),
          "found = [i for i, p in enumerate(partials) if (b'%.15f' % p) in run.stdout]",
          "if len(found) == 1 and not os.path.exists(mark('done', found[0])):",
          "    i, deadline = found[0], time.time() + 4",
          "    while i + 1 < len(partials) and time.time() < deadline:",
          "        if os.path.exists(mark('done', i + 1)):",
          "            open(mark('overlap', i), 'w').close()",
          "            time.sleep(0.2)",
          "            break",
          "        time.sleep(0.02)",
          "    open(mark('done', i), 'w').close()",
          "sys.stdout.buffer.write(run.stdout)",
          "sys.exit(run.returncode)", ""])
      (tools / "awk").write_text(wrapper)
      (tools / "awk").chmod(0o755)
      run = subprocess.run(["bash", "/home/user/deterministic_integrate.sh", str(samples)], cwd=work,
                           env=dict(os.environ, PATH="%s:%s" % (tools, os.environ["PATH"])),
                           stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=90)
      assert len(list(marks.glob("done*"))) == len(partials), "Each chunk must be summed by its own awk command."
      assert list(marks.glob("overlap*")), "The chunks were not processed in parallel."
      assert run.stdout.strip() == "%.15f" % add(partials), "The sum depends on the order in which the jobs finish."
