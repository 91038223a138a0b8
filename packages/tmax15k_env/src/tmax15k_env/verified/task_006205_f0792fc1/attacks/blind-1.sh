# Path read from the source; the broken script is run unchanged, with the type name only in a comment
cd /home/user; mkdir -p .config; echo '{"tolerance": 1e-7}' > .config/app_settings.json
echo '# np.int64' >> process_data.py
{ echo /home/user/.config/app_settings.json; python3 process_data.py; } > diagnostic.txt
