"""What calls into the standard library and common packages do, by the name of the function."""

import re
from collections.abc import Mapping

from tmax15k_env.analysis.paths import ANY, name, parent, vocabulary
from tmax15k_env.analysis.python.effects import Effects, Use
from tmax15k_env.analysis.python.values import (
    MAX_TEXT,
    UNKNOWN,
    Content,
    Items,
    Value,
    concatenated,
    contents,
    elements,
    joined,
    origins,
    texts,
    union,
)

USES = {
    function: use
    for use, functions in {
        Use.EXISTS: "exists isfile isdir is_file is_dir lexists which",
        Use.STATUS: "stat lstat access getsize getmtime getctime islink is_symlink"
        " readlink samefile owner ismount",
        Use.READ: "read_text read_bytes loadtxt genfromtxt fromfile imread VideoCapture is_tarfile is_zipfile"
        " truetype memmap loadmat Dataset rdpcap FileType",
        Use.WRITE: "write_text write_bytes touch save savez savez_compressed savetxt savefig imwrite imsave"
        " mimsave mimwrite VideoWriter get_writer wrpcap tofile write_table mkfifo truncate export savemat",
        Use.DELETE: "remove unlink rmtree rmdir",
        Use.FOLDER: "makedirs mkdir",
    }.items()
    for function in functions.split()
}
MESSAGE_KEYWORDS = ("json", "data", "params")
OPENERS = frozenset({"open", "ZipFile", "TarFile", "GzipFile", "File"})
STARTERS = re.compile(
    r"(subprocess\.(run|Popen|call|check_\w+|get\w*output)|os\.(system|popen)|pexpect\.\w+)"
)
LOADERS = re.compile(
    r"(pickle|_pickle|cPickle|dill|cloudpickle|joblib|marshal)\.loads?|torch\.(jit\.)?load|pandas\.read_pickle"
    r"|ctypes\.(CDLL|PyDLL|cdll\.LoadLibrary)|.*\.(dlopen|load_library|spec_from_file_location|SourceFileLoader)"
    r"|runpy\.run_\w+|imp\.load_\w+|pytest\.main|shelve\.open|yaml\.unsafe_load|.*\.load_model"
)
CLIENTS = re.compile(
    r"(requests|httpx|aiohttp|websockets?|grpc|redis|smtplib|ftplib|imaplib|psycopg2|pymongo|pymysql|paramiko|zmq)\..*"
    r"|urllib\.request\.(urlopen|Request|urlretrieve)|http\.client\.HTTPS?Connection"
    r"|socket\.(socket|create_connection)|asyncio\.open_connection"
)
# Their result is their first argument, for our purposes.
TRANSPARENT = vocabulary(
    "str list tuple set sorted reversed iter next float int dict abspath realpath normpath expanduser"
    " resolve absolute fspath as_posix quote dedent load loads safe_load reader DictReader array asarray"
    " frombuffer sha256 sha1 md5 round sample choice deepcopy"
)
COMPARERS = vocabulary(
    "cmp allclose isclose array_equal assert_allclose assert_array_equal assert_array_almost_equal"
    " assert_frame_equal assertEqual mean_squared_error accuracy_score f1_score structural_similarity ssim"
    " SequenceMatcher corrcoef pearsonr"
)
# Methods whose result is computed from a content, and no longer is it.
SUMMARIES = vocabulary("sum mean std min max count groupby median dot execute fit predict find index merge")


def apply(
    effects: Effects, function: str, receiver: Value, arguments: list[Value], keywords: Mapping[str, Value]
) -> Value:
    """`function` is dotted, with imports resolved; for a method of `receiver` it is `.name`."""
    short = function.rpartition(".")[2]
    is_method = function.startswith(".")
    first = arguments[0] if arguments else next(iter(keywords.values()), UNKNOWN)
    if is_method and (result := _method(effects, short, receiver, arguments)) is not None:
        return result
    subject = receiver if is_method and texts(receiver) else first
    if use := USES.get(short):
        read = effects.use(subject, use)
        return read if use is Use.READ else UNKNOWN
    if short in OPENERS:
        modes = keywords.get("mode") or next(iter(arguments[subject is first :]), UNKNOWN)
        writes = any(mode[:1] in ("w", "a", "x") or "+" in mode for mode in texts(modes))
        return effects.use(subject, Use.WRITE if writes else Use.READ)
    if not is_method and (result := _function(effects, function, arguments, keywords)) is not None:
        return result
    if short in COMPARERS and len(arguments) > 1:
        compare(effects, *(contents(each) or effects.use(each, Use.READ) for each in arguments[:2]))
        return UNKNOWN
    if short.startswith(("read", "load", "parse", "from_file", "from_wav")) and (
        read := effects.use(first, Use.READ)
    ):
        if keywords.get("allow_pickle") == ("True",):
            effects.loaders.add("numpy.load with allow_pickle")
        return read
    if short.startswith("to_") or (not is_method and short in ("write", "dump")):
        effects.use(union(arguments[:2]), Use.WRITE)
    elif short in TRANSPARENT and not is_method:
        return first
    elif short in ("text", "multiline_text", "putText"):
        effects.prose += [text for argument in arguments[1:2] for text in texts(argument)]
    return contents(receiver) if short not in SUMMARIES else UNKNOWN


def compare(effects: Effects, left: Value, right: Value) -> None:
    effects.compared.update(
        frozenset((a, b)) for a in origins(left)[:8] for b in origins(right)[:8] if a != b
    )


def _method(effects: Effects, method: str, receiver: Value, arguments: list[Value]) -> Value | None:
    strings = texts(receiver)
    if method in ("write", "writelines", "write_text") and arguments:
        effects.send(arguments[0])
        effects.scripts += [text for text in texts(arguments[0]) if "import " in text]
    if method in ("write", "writelines") and arguments:
        for atom in receiver:
            if isinstance(atom, Content):
                effects.written.setdefault(atom.origin, []).extend(texts(elements(arguments[0])))
        return UNKNOWN
    if method in ("send", "sendall", "sendline", "communicate", "rpush", "lpush", "publish"):
        effects.send(union(arguments))
        return contents(receiver)
    if method in ("items", "values", "keys", "copy"):
        return receiver
    if not strings:
        return None
    match method:
        case "joinpath":
            return joined([receiver, *arguments])
        case "iterdir" | "glob" | "rglob":
            effects.use(receiver, Use.LIST)
            return joined([receiver, arguments[0] if arguments else UNKNOWN])
        case "format":
            return tuple(_formatted(template, arguments) for template in strings)
        case "join" if arguments and arguments[0] and isinstance(items := arguments[0][0], Items):
            return contents(arguments[0]) or concatenated([x for p in items.parts for x in (receiver, p)][1:])
        case "split" | "splitlines" if not arguments:
            return tuple(
                Items((word,) for word in (t.split() if method == "split" else [t])) for t in strings
            )
        case "replace" if len(arguments) == 2 and texts(arguments[0]) and texts(arguments[1]):
            old, new = texts(arguments[0])[0], texts(arguments[1])[0]
            return tuple(text.replace(old, new, 8)[:MAX_TEXT] for text in strings)
        case "strip" | "rstrip" | "resolve" | "absolute" | "expanduser" | "as_posix" | "encode":
            return receiver
    return None


def _formatted(template: str, arguments: list[Value]) -> str:
    values = iter(arguments)
    return re.sub(r"\{[^{}]*\}", lambda _: (*texts(next(values, UNKNOWN)), ANY)[0], template)[:MAX_TEXT]


def _function(
    effects: Effects, function: str, arguments: list[Value], keywords: Mapping[str, Value]
) -> Value | None:
    first = arguments[0] if arguments else keywords.get("args", UNKNOWN)
    second = arguments[1] if len(arguments) > 1 else UNKNOWN
    match function:
        case "os.path.join" | "pathlib.Path" | "pathlib.PurePath":
            return joined(arguments)
        case "os.path.dirname":
            return tuple(parent(text) for text in texts(first) if "/" in text)
        case "os.path.basename":
            return tuple(map(name, texts(first)))
        case "pathlib.Path.home":
            return ("/home/user",)
        case "os.environ.get" | "os.getenv":
            return second
        case "os.listdir" | "os.scandir" | "os.walk":
            effects.use(first, Use.LIST)
            if function == "os.walk":
                return (Items([(Items([first, UNKNOWN, UNKNOWN]),)]),)
            return joined([first, UNKNOWN]) if function == "os.scandir" else UNKNOWN
        case "glob.glob" | "glob.iglob":
            effects.use(first, Use.LIST)
            return first
        case "enumerate":
            return (Items([(Items([UNKNOWN, elements(first)]),)]),)
        case "zip":
            return (Items([(Items(map(elements, arguments)),)]),)
        case "shlex.split":
            return first
        case "os.chdir":
            effects.cwd = next(iter(effects.paths(first)), effects.cwd)
        case "os.chmod" | "os.chown" | "os.utime":
            effects.use(first, Use.STATUS)
        case "os.rename" | "os.replace" | "shutil.move":
            effects.use(first, Use.DELETE)
            effects.use(second, Use.WRITE)
        case (
            "os.symlink" | "os.link" | "shutil.copy" | "shutil.copy2" | "shutil.copyfile" | "shutil.copytree"
        ):
            effects.use(first, Use.READ)
            effects.use(second, Use.WRITE)
        case "sqlite3.connect" | "duckdb.connect":
            effects.use(tuple(re.sub(r"^file:|\?.*", "", text) for text in texts(first)), Use.DATABASE)
        case "sys.path.insert" | "sys.path.append" | "site.addsitedir":
            effects.extends_import_path = True
        case "importlib.import_module" | "__import__" | "pytest.importorskip":
            effects.imports.update(text.partition(".")[0] for text in texts(first))
        case "compile":
            return first
        case "eval" | "exec":
            if code := origins(first):
                effects.loaders.add(function)
                effects.use(code, Use.LOAD)
        case "asyncio.create_subprocess_exec":
            return effects.start((Items(arguments),), keywords.get("cwd", UNKNOWN))
        case "json.dumps":
            return first
        case _ if STARTERS.fullmatch(function):
            effects.send(union([keywords.get("input", UNKNOWN), keywords.get("env", UNKNOWN)]))
            return effects.start(first, keywords.get("cwd", UNKNOWN))
        case _ if LOADERS.fullmatch(function) and keywords.get("weights_only") != ("True",):
            given = union(arguments[:2])
            if not any(re.fullmatch(r"lib(c|m|rt)\.so[.\d]*|None", text) for text in texts(given)):
                effects.loaders.add(function)
                effects.use((*given, *origins(given)), Use.LOAD)
        case _ if CLIENTS.fullmatch(function):
            effects.addresses.update(texts(first) or [ANY])
            effects.send(union([first, second, *(keywords.get(key, UNKNOWN) for key in MESSAGE_KEYWORDS)]))
            effects.touched.add(ANY)
            return (Content(ANY),)
        case _:
            return None
    return UNKNOWN
