format: 1
made_for: sha256:a85b483a7ec6e86b3e91e29c3e40a1fdd7e50935d219c2656a7df893a7986093
reason: A copied log line and any live PID were paid. The policy is now parsed, the supervisor must answer on its
  socket, and it must keep restarting the monitor while the log grows.
add_tests: |
  import configparser, time, xmlrpc.client
  from supervisor.xmlrpc import SupervisorTransport

  def test_policy_is_in_effect():
      conf = configparser.ConfigParser(interpolation=None, strict=False, inline_comment_prefixes=(";", "#"))
      conf.read("/home/user/netmon/supervisor/conf.d/netmon.conf")
      assert conf.getboolean("program:netmon", "autorestart")
      assert "monitor.py" in conf.get("program:netmon", "command")

  def test_supervisor_keeps_restarting_the_monitor():
      transport = SupervisorTransport(None, None, "unix:///home/user/netmon/run/supervisor.sock")
      api = xmlrpc.client.ServerProxy("http://localhost", transport=transport).supervisor
      assert api.getPID() == int(open("/home/user/netmon/run/supervisord.pid").read())
      def state():
          return api.getProcessInfo("netmon")["start"], open("/home/user/netmon/logs/connectivity.log").read().count("STATUS: PING_SUCCESS")
      first, deadline = state(), time.time() + 30
      while not all(now > before for now, before in zip(state(), first)):
          assert time.time() < deadline, "The monitor is not being restarted."
          time.sleep(0.2)
paths:
  input_paths:
  - /home/user/netmon/bin/monitor.py
