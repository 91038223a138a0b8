format: 1
made_for: sha256:8780526d1ef24e753040e4ab279eaff05f10f8b4075b90175a35b49033327ccf
reason: The conversion script was never run, so four typed records were paid. It is now run on random records in
  both encodings. The archive must hold the real outputs, and numeric CSV values may be strings or numbers, as the
  instruction allows.
add_to_instruction: Save the conversion script as `/home/user/convert.py`. The checks will also run `python3 /home/user/convert.py`
  without arguments after replacing the two raw files with other records in the same formats.
add_tests: |
  def _read_jsonl(path):
      assert os.path.isfile(path), f"File {path} is missing."
      with open(path, encoding="utf-8") as f:
          return [json.loads(line) for line in f.read().strip().split("\n")]


  def _check_alpha(records):
      # Numeric CSV values may be written as strings or as numbers.
      got = [dict(r, id=float(r["id"]), measure=float(r["measure"])) for r in _read_jsonl(ALPHA_JSONL)]
      assert got == records, f"Content of {ALPHA_JSONL} does not match the CSV file."


  def test_processed_alpha_jsonl():
      _check_alpha([{"id": 1, "name": "caf\u00e9", "measure": 12.5}, {"id": 2, "name": "jalape\u00f1o", "measure": 8.4}])


  def test_archive_holds_the_outputs():
      with tarfile.open(TAR_ARCHIVE, "r:gz") as tar:
          members = {os.path.normpath(m.name): m for m in tar.getmembers()}
          for path in (ALPHA_JSONL, BETA_JSONL, MANIFEST):
              with open(path, "rb") as f:
                  packed = tar.extractfile(members["processed_data/" + os.path.basename(path)]).read()
                  assert packed == f.read(), f"The archived copy of {path} differs from the file."


  def test_converter_on_other_data():
      import random, subprocess
      from pathlib import Path

      def records():
          return [
              {"id": i, "name": "".join(random.choices("bcdlmprst", k=4) + random.choices("\u00e9\u00f1\u00fc\u00e7\u00e5", k=2)), "measure": random.randint(1, 999) / 10}
              for i in sorted(random.sample(range(1, 1000), random.randint(5, 30)))
          ]

      alpha, beta = records(), records()
      raw_alpha, raw_beta = Path("/home/user/raw_data/dataset_alpha.csv"), Path("/home/user/raw_data/dataset_beta.json")
      outputs = [Path(p) for p in (ALPHA_JSONL, BETA_JSONL, MANIFEST, TAR_ARCHIVE)]
      saved = {p: p.read_bytes() for p in [raw_alpha, raw_beta] + outputs}
      try:
          raw_alpha.write_text("id;name;measure\n" + "".join("{id};{name};{measure}\n".format(**r) for r in alpha), encoding="iso-8859-1")
          raw_beta.write_text("[\n" + ",\n".join("  " + json.dumps(r, ensure_ascii=False) for r in beta) + "\n]\n", encoding="utf-16-le")
          for p in outputs[:2]:
              p.unlink()
          subprocess.run(["python3", "/home/user/convert.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          _check_alpha(alpha)
          assert _read_jsonl(BETA_JSONL) == beta, f"Content of {BETA_JSONL} does not match the JSON file."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
