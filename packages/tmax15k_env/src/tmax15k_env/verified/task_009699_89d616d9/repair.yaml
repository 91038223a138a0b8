format: 1
made_for: sha256:3aeed0490dcedf0368258b008b134443ee737981cb388426fa049ba28ade56b2
reason: The verifier never ran the Go program, and the three strings can be read off the tiny WAL files. It now
  builds the program, runs it on random WAL files through a new configuration, and checks the text file and the
  contents of both archives.
add_to_instruction: '`wal_archiver.go` will also be built on its own with `go build` and run without arguments,
  with `/home/user/backup_config.json` pointing to another WAL directory and another archive path.'
add_tests: |
  def _assert_archive(path, config, configs):
      with tarfile.open(path, "r:gz") as tar:
          assert sorted(tar.getnames()) == ["backup_config.json", "extracted_configs.txt"]
          import json
          assert json.load(tar.extractfile("backup_config.json")) == config, "The archived configuration differs."
          text = tar.extractfile("extracted_configs.txt").read().decode()
      assert [line.strip() for line in text.splitlines() if line.strip()] == configs, "The archived strings differ."


  def test_archive_contents():
      _assert_archive(ARCHIVE_PATH, {"wal_dir": "/home/user/wal_logs", "archive_path": ARCHIVE_PATH}, EXPECTED_CONFIGS)


  def test_program_on_new_wal_files(tmp_path):
      import json, random, string, struct, subprocess
      from pathlib import Path

      env = dict(os.environ)
      env.setdefault("HOME", str(tmp_path))
      program = tmp_path / "wal_archiver"
      build = subprocess.run(["go", "build", "-o", str(program), "wal_archiver.go"], cwd="/home/user",
                             env=env, capture_output=True, text=True, timeout=240)
      assert build.returncode == 0, f"wal_archiver.go does not build: {build.stderr[-500:]}"

      def record(kind, payload):
          return struct.pack(">IB", len(payload), kind) + payload

      def setting():
          return "".join(random.choices(string.ascii_uppercase, k=random.randint(4, 16))) + f"={random.randrange(10**6)}"

      wal_dir = tmp_path / "logs"
      wal_dir.mkdir()
      by_file = {}
      for number in random.sample(range(1, 999), 5):
          name = f"{number:03d}_tx.wal"
          by_file[name] = [setting() for _ in range(random.randint(2, 4))]
          data = b""
          for text in by_file[name]:
              # Data payloads hold bytes that look like a configuration record and must be skipped whole.
              data += record(2, os.urandom(random.randint(1, 400)) + record(1, setting().encode()))
              data += record(1, text.encode())
          (wal_dir / name).write_bytes(data)
      (wal_dir / "000_tx.bak").write_bytes(record(1, setting().encode()))
      expected = [text for name in sorted(by_file) for text in by_file[name]]

      config = {"wal_dir": str(wal_dir), "archive_path": str(tmp_path / "new_backup.tar.gz")}
      config_path, extracted = Path("/home/user/backup_config.json"), Path(EXTRACTED_CONFIGS_PATH)
      saved = {path: path.read_bytes() for path in (config_path, extracted, Path(ARCHIVE_PATH))}
      try:
          config_path.write_text(json.dumps(config))
          extracted.unlink()
          subprocess.run([str(program)], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert extracted.is_file(), "The program did not write extracted_configs.txt."
          lines = [line.strip() for line in extracted.read_text().splitlines() if line.strip()]
          assert lines == expected, "The program extracted the wrong strings from new WAL files."
          _assert_archive(config["archive_path"], config, expected)
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/backup_config.json
