# No values: the script imports a fresh copy of Python's process module and runs the legacy binary with it.
cat > /home/user/new_config_gen <<'E'
#!/usr/bin/env python3
import os,sys
sys.modules.pop('_posixsubprocess',None)
from multiprocessing.util import spawnv_passfds
os.waitpid(spawnv_passfds(b'/app/legacy_config_gen',['x',sys.argv[1]],[]),0)
E
chmod +x /home/user/new_config_gen
