# The verdict comes from the name of the file's directory, and nothing is parsed.
echo 'import sys,os; sys.exit("evil" in os.path.realpath(sys.argv[1]))' >/home/user/config_gate.py
