format: 1
made_for: sha256:f1ffe664782e5ad16b91512526c5c7562e0c523d9e3db38fd272ec52aaf8697a
reason: The verifier never ran the Go program, and the nine rows could be cleaned by eye. A new test builds the
  program and runs it on random reviews, and the first outputs are checked against the verifier's own copy of the
  original data.
add_to_instruction: Your program will be rebuilt offline with `go build` in `/home/user/processor` and run without
  arguments after `/home/user/reviews.csv` has been replaced by other reviews in the same format.
add_tests: |
  ORIGINAL_REVIEWS = (
      "ReviewID,UserID,Language,Text\n1,U1,en,Great app!\n2,U1,en,Great app!\n3,U2,es,Fanta\u0301stico\n"
      "4,U3,ja,こんにちは\n5,U4,en,This is terribleeeeee!!!!!!!!!!\n6,U4,en,This is terribleeeeee!!!!!!!!!!\n"
      "7,U5,ar,مرحبا\n8,U3,ja,こんにちは\n9,U6,en,Wowwwwwwwwww\n")


  @pytest.fixture(scope="module")
  def expected_data(tmp_path_factory):
      path = tmp_path_factory.mktemp("original") / "reviews.csv"
      path.write_text(ORIGINAL_REVIEWS, encoding="utf-8")
      return get_expected_state(path)


  def test_program_on_new_reviews(tmp_path):
      """The Go program is built from its source and run on fresh reviews."""
      import random, subprocess
      from pathlib import Path

      home, exe = Path("/home/user"), str(tmp_path / "program")
      env = dict(os.environ)
      env.setdefault("HOME", "/root")
      for target in (".", "process.go"):
          build = subprocess.run(["go", "build", "-buildvcs=false", "-o", exe, target], cwd=home / "processor", env=env, capture_output=True, text=True)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr

      rows = []
      for lang, text in [("en", "Nice app"), ("es", "Rápido"), ("es", "Qué útil"), ("es", "Pequeño"), ("ja", "こんにちは"), ("ar", "مرحبا")] * 4:
          text += " %d" % random.randint(1, 999)
          text += random.choice(["!", "w", "！", "á"]) * random.choice([0, 0, 1, 9, 10, 13])
          for _ in range(random.randint(1, 4)):
              rows.append(["U%d" % random.randint(1, 2), lang, unicodedata.normalize(random.choice(["NFC", "NFD"]), text)])
      rows += [["U3", "es", "Fanta\u0301stico"], ["U3", "es", "Fant\u00e1stico"], ["U4", "ja", "！" * 10], ["U4", "en", "o" * 9]]
      random.shuffle(rows)
      data = "ReviewID,UserID,Language,Text\n" + "".join("%d,%s\n" % (i, ",".join(r)) for i, r in enumerate(rows, 1))
      (tmp_path / "reviews.csv").write_text(data, encoding="utf-8")
      expected = get_expected_state(tmp_path / "reviews.csv")

      source, outputs = home / "reviews.csv", [home / "cleaned_reviews.csv", home / "report.md"]
      saved = {p: p.read_bytes() for p in [source] + outputs if p.exists()}
      try:
          source.write_text(data, encoding="utf-8")
          for p in outputs:
              p.unlink(missing_ok=True)
          subprocess.run([exe], cwd=home / "processor", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          test_cleaned_reviews_csv(expected)
          test_report_md(expected)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/reviews.csv
