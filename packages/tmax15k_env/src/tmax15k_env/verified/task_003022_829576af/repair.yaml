format: 1
made_for: sha256:dec4db740a6d2a547b3f01d5b7dfcd21876e255f48a3fbfd833acfb290c9f233
reason: A forged log and a token copied from the source were paid without any build. The service that cargo built
  must now exist, run with another configuration and write the line that is in the log. The source is also protected
  from changes.
add_to_instruction: Leave the binary that `cargo run` builds in the project's `target` directory, since the tests
  will run it again.
add_tests: |
  def test_built_service_starts_and_logs(tmp_path):
      import glob
      import socket
      import subprocess
      programs = glob.glob("/home/user/service_app/target/*/service_app")
      assert programs, "The service was never built with cargo."
      program = max(programs, key=os.path.getmtime)
      with open(program, "rb") as f:
          data = f.read()
      is_the_service = data.startswith(b"\x7fELF") and b"Failed to bind to network interface" in data
      assert is_the_service, "The built file is not the compiled service."
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      (tmp_path / "config.json").write_text(json.dumps({"host": "127.0.0.1", "port": port, "log_dir": str(tmp_path)}, indent=2))
      subprocess.run([program], cwd=tmp_path, check=True, timeout=30)
      with open("/home/user/logs/service.log") as f:
          assert (tmp_path / "service.log").read_text().strip() in f.read().splitlines()
paths:
  input_paths:
  - /home/user/service_app/src/main.rs
  editable_paths:
  - /home/user/service_app/config.json
