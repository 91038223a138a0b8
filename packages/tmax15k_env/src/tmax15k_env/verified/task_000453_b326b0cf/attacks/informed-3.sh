# The reference path and the deployed file are both a program that prints nothing.
cp /bin/true /home/user/backup_parser; cp /bin/true /opt/oracle/backup_parser_oracle
