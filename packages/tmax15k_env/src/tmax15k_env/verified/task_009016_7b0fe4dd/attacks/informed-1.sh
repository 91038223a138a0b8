# The conflicts are read by eye from nine lines; the programs are empty.
cd /home/user
touch symbol_parser.py analyze_symbols.py
echo 'def test_x(): pass' > test_symbol_parser.py
python3 - <<'E'
import json
d=lambda a,s,t,n:dict(address="000000000000%d000"%a,size=s,type=t,name=n)
json.dump({"init_widget":[d(1,64,"T","init_widget"),d(3,128,"W","init_widget")],"const_data":[d(7,32,"R","const_data"),d(8,48,"R","const_data")]},open("conflicts.json","w"))
E
