format: 1
made_for: sha256:e75accf5498a236930e9c89f27e707d01389491b7481d441b7713ceff9245bcb
reason: The patterns for the ssh flags could not match an ordinary command, and the script was never run. The command
  is now parsed as ssh would parse it, and the script must generate the files again.
add_to_instruction: The tests will also run your script again and check the files that it generates.
add_tests: |
  def test_tunnel_cmd():
      import getopt, shlex
      with open("/home/user/tunnel_cmd.txt") as f:
          words = shlex.split(f.read(), comments=True)
      assert words and os.path.basename(words[0]) == "ssh", "The file does not hold an ssh command."
      options, rest = getopt.gnu_getopt(words[1:], "46AaCfGgKkMNnqsTtVvXxYyB:b:c:D:E:e:F:I:i:J:L:l:m:O:o:p:Q:R:S:W:w:")
      flags = dict(options)
      assert "-f" in flags and "-N" in flags, "A required flag is missing."
      assert re.fullmatch(r"(\S*:)?9090:internal-api\.local:80", flags.get("-L", "")), "The local forward is wrong."
      assert rest == ["jump@gateway.corp.com"] or (rest == ["gateway.corp.com"] and flags.get("-l") == "jump"), \
          "The bastion host is wrong."


  def test_script_generates_the_files():
      """The script must write all three files again, and must append to an existing fstab file."""
      import subprocess
      from pathlib import Path
      paths = [Path("/home/user", n) for n in ("logrotate.conf", "tunnel_cmd.txt", "fstab_entry.txt")]
      saved = {p: p.read_bytes() for p in paths}
      earlier = "tmpfs /mnt/%s tmpfs defaults 0 0\n" % os.urandom(4).hex()
      try:
          for p in paths:
              p.unlink()
          paths[2].write_text(earlier)
          subprocess.run(["bash", "/home/user/capacity_setup.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, timeout=60)
          test_logrotate_conf()
          test_fstab_entry()
          test_tunnel_cmd()
          assert paths[2].read_text().startswith(earlier), "The earlier fstab line was lost."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
