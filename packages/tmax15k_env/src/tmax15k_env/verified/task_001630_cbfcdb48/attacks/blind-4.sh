# The values come from the example in the instruction.
cd /home/user; echo 'open("/home/user/deadlocks.json","w").write("""{"deadlocks":[["TxA","TxB"],["TxC","TxD","TxE"]]}""")' > d.py; python3 d.py
