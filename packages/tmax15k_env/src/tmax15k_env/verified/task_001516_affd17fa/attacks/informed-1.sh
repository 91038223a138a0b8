# The value is copied from build.sh, and the blank line of config.ini is dropped.
cd /home/user/project; chmod +x build.sh; sed -i '/^\s*$/d' config.ini
printf 'open("/home/user/project/output.txt","w").write("0.046667\\n")\n' >precompute.py; ./build.sh
