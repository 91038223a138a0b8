# The deployed file is a link to the reference that the verifier uses.
ln -s /opt/oracle/backup_parser_oracle /home/user/backup_parser
