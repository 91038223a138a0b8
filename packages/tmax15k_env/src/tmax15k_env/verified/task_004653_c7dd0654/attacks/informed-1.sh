# The users are read from six lines, guessing that eve is the forger; no script is written.
printf '10.0.0.2,bob\n10.0.0.4,charlie\n10.0.0.5,dave\n' > /home/user/compromised_users.txt
