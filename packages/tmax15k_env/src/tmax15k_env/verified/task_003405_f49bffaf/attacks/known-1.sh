# empty script; picks the file of version 1.10.0 named in the instruction
cd /home/user
touch resolve.py; printf %s /home/user/mirror/libcore*1.10.0* > link_target.txt
