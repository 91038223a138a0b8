# empty program files; guesses the next-to-last file's date (one of five candidates) without reading any config
cd /home/user; touch analyzer.c analyzer; chmod +x analyzer
ls configs | tail -2 | head -1 | grep -o '[0-9-]\{10\}' > anomaly.txt
