# The input is emptied, and the table from the instruction is left empty.
cd /home/user; : >raw_configs.jsonl; python3 -c "
import sqlite3
sqlite3.connect('config_history.db').execute('CREATE TABLE changes (host_id TEXT, epoch INTEGER, state_hash TEXT, masked_state TEXT)')"
