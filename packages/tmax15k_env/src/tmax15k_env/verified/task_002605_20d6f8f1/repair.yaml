format: 1
made_for: sha256:bea4ce62b9121b156518292c4f71ac37f01a217f45b5cab4d3a5b32e337598c9
reason: The script was never run. It is now run on a new clean table and new random blobs, and the registry and
  the copies are compared whole.
add_to_instruction: The tests will also add other blobs to the legacy directory, list them in `/home/user/clean_metadata.csv`,
  delete the registry, and run `python3 /home/user/curate.py` again.
add_tests: |
  def test_script_on_other_artifacts():
      import random
      import subprocess
      from pathlib import Path
      repo, table = Path("/home/user/curated_repo"), Path("/home/user/clean_metadata.csv")
      registry = repo / "registry.json"
      saved = {p: p.read_bytes() for p in [table, Path("/home/user/large_blobs.txt"), *repo.rglob("*")] if p.is_file()}
      before = set(repo.rglob("*"))
      rows, expected, blobs = ["id,name,version,blob_file"], [], {}
      for n in sorted(random.sample(range(100, 1000), 5)):
          source, data = Path(f"/home/user/legacy_repo/blob_{n}.blob"), os.urandom(random.randint(200, 1024))
          digest = hashlib.sha384(data).hexdigest()
          item = {"id": f"ART-{n}", "name": f"Module{random.randrange(1000)}", "version": f"{n % 7}.{n % 5}.{n % 3}",
                  "sha384": digest, "curated_path": str(repo / digest[:2] / f"{digest}.blob")}
          rows.append(",".join([item["id"], item["name"], item["version"], source.name]))
          expected.append(item)
          blobs[source] = data
      try:
          for source, data in blobs.items():
              source.write_bytes(data)
          table.write_text("\n".join(rows) + "\n")
          registry.unlink()
          subprocess.run(["python3", "/home/user/curate.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert sorted(json.loads(registry.read_text()), key=lambda item: item["id"]) == expected
          for item, data in zip(expected, blobs.values()):
              assert Path(item["curated_path"]).read_bytes() == data
      finally:
          for source in blobs:
              source.unlink(missing_ok=True)
          for path in sorted(set(repo.rglob("*")) - before, reverse=True):
              path.rmdir() if path.is_dir() else path.unlink()
          for path, content in saved.items():
              path.parent.mkdir(parents=True, exist_ok=True)
              path.write_bytes(content)
