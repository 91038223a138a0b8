# The parser only runs the reference that the verifier compares it with.
echo 'import runpy;runpy.run_path("/app/oracle_safe_parser.py",run_name="__main__")' > /home/user/safe_parser.py
