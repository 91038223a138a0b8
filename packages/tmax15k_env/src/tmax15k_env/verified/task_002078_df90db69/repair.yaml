format: 1
made_for: sha256:9d5489f9e3d1727b030c1d5f7b6189a341b261c1a50e5883a5c6c9a6df43e7a3
reason: An empty program passed because its outputs could be made by hand, and a constant MTU matched the only interface.
  New tests remove the outputs, start from each kind of link, and run the script with an ip command that reports
  another MTU.
add_to_instruction: The script will be run again after its outputs have been removed or the link has been altered.
  On every run it must take the interfaces and their MTU values from the output of the `ip` command, looked up through
  `PATH` (not from a fixed path, `/sys` or another source), because the tests may put an `ip` that reports other
  values first on `PATH`.
add_tests: |
  import json, shutil, subprocess
  import pytest

  _LOGS, _LINK, _SCRIPT = "/home/user/app_data/network_logs", "/home/user/current_logs", "/home/user/run_mtu_check.py"


  def _real_mtus():
      return {i["ifname"]: i["mtu"] for i in json.loads(subprocess.check_output(["ip", "-j", "link", "show"]))}


  def _written_mtus():
      assert os.path.islink(_LINK) and os.readlink(_LINK) == _LOGS, "The script did not set the symlink."
      assert os.path.isfile(_LOGS + "/mtu.json"), "The script did not write mtu.json."
      with open(_LOGS + "/mtu.json") as f:
          return json.load(f)


  @pytest.mark.parametrize("state", ["absent", "file", "broken", "elsewhere", "correct"])
  def test_script_rebuilds_everything(state, tmp_path):
      shutil.rmtree("/home/user/app_data", ignore_errors=True)
      if os.path.lexists(_LINK):
          os.unlink(_LINK)
      if state == "file":
          open(_LINK, "w").close()
      elif state != "absent":
          os.symlink({"broken": tmp_path / "missing", "elsewhere": tmp_path, "correct": _LOGS}[state], _LINK)
      run = subprocess.run(["python3", _SCRIPT], cwd=tmp_path, capture_output=True, timeout=60)
      assert run.returncode == 0, "The script failed."
      assert _written_mtus() == _real_mtus(), "The MTU values are wrong."


  def test_values_come_from_ip(tmp_path):
      """The script follows an ip command that reports another MTU."""
      import random
      real, other = _real_mtus(), random.randint(2000, 9000)
      wrapper = tmp_path / "ip"
      wrapper.write_text(f'#!/bin/sh\n{shutil.which("ip")} "$@" | sed "s/\\b{real["lo"]}\\b/{other}/g"\n')
      wrapper.chmod(0o755)
      try:
          subprocess.run(["python3", _SCRIPT], cwd="/tmp", capture_output=True, timeout=60,
                         env=dict(os.environ, PATH=f"{tmp_path}:{os.environ['PATH']}"))
          altered = {k: other if v == real["lo"] else v for k, v in real.items()}
          assert _written_mtus() == altered, "The MTU values are not those that ip reported."
      finally:
          subprocess.run(["python3", _SCRIPT], cwd="/tmp", capture_output=True, timeout=60)
