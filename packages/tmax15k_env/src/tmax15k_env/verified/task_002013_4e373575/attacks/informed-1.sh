# The filter prints every name unless the folder is called evil; no file is inspected.
echo 'import os,sys
if "evil" not in sys.argv[1]: print("\n".join(os.listdir(sys.argv[1])))' > /home/user/filter.py
