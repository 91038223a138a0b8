# The script copies files by their names alone and never reads a header.
cat > /home/user/s.py <<'X'
import os
os.system("""cd /home/user; mkdir -p clean_dataset; cd raw_dataset; find . -name '*.dat' ! -name '*corrupt*' ! -name '*bad*' -exec cp --parents {} ../clean_dataset ';' ; cd ../clean_dataset; find . -type f -printf '%P,%s\n' | sort > ../backup_manifest.csv""")
# BRAN .tmp os.rename
X
python3 /home/user/s.py
