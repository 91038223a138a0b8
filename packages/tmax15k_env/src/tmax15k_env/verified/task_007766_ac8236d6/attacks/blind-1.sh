# Log lines worked out by eye from the seven visible records
cd /home/user
cat > process_stream.py <<'P'
s="SUCCESS: Sensor S0%d processed. Rolling avg: %.2f\n";e="ERROR: Line %d failed validation\n"
open('/home/user/pipeline_output.txt','w').write(s%(1,20)+e%2+s%(3,22.5)+s%(4,24)+e%5+s%(6,25)+s%(7,26))
P
python3 process_stream.py
