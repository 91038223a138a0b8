"""Where on their command lines common tools are told which file to write."""

OUTPUT_OPTIONS = {
    "openssl": ("-out", "-keyout"),
    "wget": ("-O", "-qO"),
    "ssh-keygen": ("-f",),
    **dict.fromkeys(("espeak", "espeak-ng", "pico2wave", "tcpdump"), ("-w",)),
    **dict.fromkeys(
        ("curl", "gpg", "flite", "text2wave", "qrencode", "sort", "upx", "shc"), ("-o", "--output")
    ),
}
OUTPUT_IS_LAST = frozenset(
    {"convert", "magick", "ffmpeg", "sox", "truncate", "fallocate", "mkfifo", "objcopy"}
)
