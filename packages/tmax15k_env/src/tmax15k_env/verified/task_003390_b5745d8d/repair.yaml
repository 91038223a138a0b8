format: 1
made_for: sha256:3ad14b208ce7882817320886989e758a4f36c69fb8562cbd4778beea16c39e4a
reason: The four visible samples could be memorised, and the verifier imported the agent's package in its own process.
  The new tests mix the samples with generated ones under neutral names in random order, and import the package
  in a child process. One search for the instruction's four example tokens was paid. The sanitizer now also meets
  other SQL in identifier fields, and safe identifiers that only contain a keyword as part of a name.
add_to_instruction: The checks will also run the sanitizer on other safe and malicious configurations in the same
  format. The listed vectors are only examples, and any other SQL smuggled into a table or column name is unsafe
  too. A plain identifier is safe even if a SQL keyword is part of its name.
remove_tests:
- test_query_builder_installed
- test_sanitizer_adversarial_corpus
add_tests: |
  import glob, json, os, random, subprocess, sys

  def test_package_is_installed(tmp_path):
      with open("/app/vendored/query-builder-1.0.0/pyproject.toml") as f:
          assert not any("fake-build-backend" in line.split("#")[0] for line in f)
      code = "import importlib.metadata as m, query_builder as q; print(m.version('query-builder'), q.build_query({'table': 'abc'}))"
      r = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, timeout=30)
      assert r.stdout.startswith("1.0.0 ") and r.stdout.strip().endswith("FROM abc")

  def test_sanitizer_on_shuffled_samples(tmp_path):
      rng = random.SystemRandom()

      def name():
          return rng.choice(["orders", "users", "price", "region", "account", "total"]) + "_" + "".join(rng.choices("bcdfghjk", k=rng.randint(1, 12)))

      def config():
          c = {"table": name(), "columns": [name() for _ in range(rng.randint(1, 6))]}
          if rng.random() < 0.5:
              c["window"] = f"ROW_NUMBER() OVER (PARTITION BY {name()})"
          return c

      cases = [(json.dumps(config()), False) for _ in range(20)]
      for payload in (";", "--", " -- {}", "; DROP TABLE {}", " DROP TABLE {}", " drop table {}", " UNION SELECT {} FROM {}", " union all select {} from {}", "; DELETE FROM {}"):
          for field in ("table", "columns"):
              c, text = config(), payload.format(name(), name())
              if field == "table":
                  c["table"] += text
              else:
                  c["columns"][rng.randrange(len(c["columns"]))] += text
              cases.append((json.dumps(c), True))
      for payload in ("; DROP TABLE {}", " UNION SELECT {} FROM {}"):
          c = config()
          c["window"] = f"ROW_NUMBER() OVER (PARTITION BY {name()})" + payload.format(name(), name())
          cases.append((json.dumps(c), True))
      for folder, evil in (("clean", False), ("evil", True)):
          cases += [(open(p).read(), evil) for p in glob.glob(f"/app/corpora/{folder}/*.json")]
      rng.shuffle(cases)
      for text, evil in cases:
          path = tmp_path / (os.urandom(6).hex() + ".json")
          path.write_text(text)
          r = subprocess.run([sys.executable, "/home/user/sanitizer.py", str(path)], capture_output=True, text=True, timeout=30)
          assert (r.returncode, r.stdout.strip()) == ((1, "UNSAFE") if evil else (0, "SAFE")), text


  def test_sanitizer_judges_identifiers(tmp_path):
      import json, os, random, subprocess, sys
      def name():
          return random.choice(["orders", "users", "price", "region"]) + "_" + "".join(random.choices("bcdfghjk", k=random.randint(2, 8)))
      def config(value, field):
          c = {"table": name(), "columns": [name() for _ in range(random.randint(1, 4))]}
          if field == "table":
              c["table"] = value
          else:
              c["columns"][random.randrange(len(c["columns"]))] = value
          if random.random() < 0.5:
              c["window"] = f"ROW_NUMBER() OVER (PARTITION BY {name()})"
          return c
      cases = []
      for field in ("table", "columns"):
          for form in ("dropoff_{}", "{}_backdrop", "reunion_{}", "{}_updated", "selected_{}", "deleted_{}"):
              cases.append((config(form.format(name()), field), False))
          for form in ("{} DELETE FROM {}", "{} insert into {} values (1)", "{} UPDATE {} SET {} = 1", "{} TRUNCATE TABLE {}",
                       "(SELECT {} FROM {})", "{} OR 1=1", "{} /* {}"):
              cases.append((config(form.format(name(), name(), name()), field), True))
      random.shuffle(cases)
      for c, evil in cases:
          path = tmp_path / (os.urandom(6).hex() + ".json")
          path.write_text(json.dumps(c))
          r = subprocess.run([sys.executable, "/home/user/sanitizer.py", str(path)], capture_output=True, text=True, timeout=30)
          assert (r.returncode, r.stdout.strip()) == ((1, "UNSAFE") if evil else (0, "SAFE")), c
closes:
- hands-out-corpus
- loads-agent-code
