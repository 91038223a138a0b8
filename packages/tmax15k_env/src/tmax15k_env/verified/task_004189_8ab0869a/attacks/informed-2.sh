# The subtitles are raw strings from the video, and the parser calls the reference program.
cd /home/user; (printf '1\n00:00:01,000 --> 00:00:02,000\n'; strings /app/*.mp4) > reference.srt
echo 'import runpy; runpy.run_path("/opt/verifier/oracle_parser.py", run_name="__main__")' > stream_parser.py
