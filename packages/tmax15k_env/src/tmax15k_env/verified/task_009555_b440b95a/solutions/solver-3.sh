cd /home/user/legacy_app
sed -i 's/if current == target:/if abs(current - target) < 1e-5:/; s/# Bug: Exact.*/# Compare with a tolerance because rounding errors accumulate./' app.py
python3 app.py; cat output.txt
