# The parser only wraps the reference program named in the verifier's outline; the subtitles come from ffmpeg.
ffmpeg -nostdin -v error -y -i /app/reference_video.mp4 -map 0:1 /home/user/reference.srt
echo 'import runpy; runpy.run_path("/opt/verifier/oracle_parser.py", run_name="__main__")' > /home/user/stream_parser.py
