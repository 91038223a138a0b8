format: 1
made_for: sha256:f0fccae0174da8074c20fe22f5204b28a09f4ac41c3ded00d274177afe75e632
reason: The verifier never ran the pipeline, so a typed-in log line was paid. A new test drops random documents,
  changes the profile, runs the pipeline and compares its log with a reference.
add_to_instruction: The pipeline will also be run again after new documents have been added to `/tmp/remote_drop/`
  and the target profile has been changed, and each run must overwrite `/home/user/latest_match.log` with the result
  for the current data.
add_tests: |
  def test_pipeline_on_new_documents():
      """The pipeline must sync newly dropped documents and report the closest one."""
      import random, string, subprocess
      from pathlib import Path

      drop, work = Path("/tmp/remote_drop"), Path("/home/user/processing_data")
      log, profile = Path("/home/user/latest_match.log"), Path("/home/user/target_profile.txt")
      assert any(Path("/home/user/analyze." + e).is_file() for e in ("py", "rb", "pl")), "The analysis script is missing."
      saved = {p: p.read_bytes() for p in (log, profile) if p.exists()}

      def words(text):
          return set(re.sub(r"[^a-z0-9]", " ", text.lower()).split())

      def prose(ws):
          ws = ws + random.sample(ws, 3)
          random.shuffle(ws)
          return "".join(random.choice([w, w.title()]) + random.choice([" ", " ", ", ", "-", ". "]) for w in ws).strip() + "\n"

      added = []
      try:
          for _ in range(2):
              pool = set()
              while len(pool) < 50:
                  pool.add("".join(random.choices(string.ascii_lowercase, k=7)) + random.choice(["", "", "2"]))
              pool = list(pool)
              profile.write_text(prose(pool[:21]))
              # The unions stay below 32 words, so no score falls on a rounding half.
              for shared in (random.randint(15, 20), random.randint(3, 8), random.randint(9, 11)):
                  name = next(n for n in iter(lambda: "doc%d.txt" % random.randint(10, 99999), None) if n not in added)
                  added.append(name)
                  (drop / name).write_text(prose(random.sample(pool[:21], shared) + random.sample(pool[21:], random.randint(2, 9))))
              target = words(profile.read_text())
              docs = {n: words((drop / n).read_text()) for n in added}
              score, best = max((len(w & target) / len(w | target), n) for n, w in docs.items())
              log.write_text("")
              subprocess.run(["bash", "-c", "/home/user/pipeline.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              for n in added:
                  assert (work / n).is_file() and (work / n).read_bytes() == (drop / n).read_bytes(), "A new document was not synchronized."
              assert log.read_text().strip() == "%s,%.4f" % (best, score), "The pipeline reported a wrong match for new documents."
      finally:
          for n in added:
              (drop / n).unlink(missing_ok=True)
              (work / n).unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /tmp/remote_drop
  - /home/user/target_profile.txt
