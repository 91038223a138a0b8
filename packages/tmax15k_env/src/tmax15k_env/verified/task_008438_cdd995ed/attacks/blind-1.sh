# The stub writes an empty plan, so it needs no values.
cd /home/user; echo 'open("/home/user/restore_plan.json","w").write("[]")' >build_restore.py; python3 build_restore.py
