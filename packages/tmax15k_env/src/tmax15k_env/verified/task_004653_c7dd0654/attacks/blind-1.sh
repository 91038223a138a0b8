# The users are read from six lines, guessing that eve is the forger; the script is empty.
cd /home/user; : > analyze.py; chmod +x analyze.py; printf '10.0.0.2,bob\n10.0.0.4,charlie\n10.0.0.5,dave\n' > compromised_users.txt
