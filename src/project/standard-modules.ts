// The public modules of the standard library, from `sys.stdlib_module_names`.
import { isAtLeast, type PythonVersion } from "../syntax/scan/version.ts";
import { words } from "../text/wording.ts";

const EVERYWHERE = new Set(
  words(`
  __future__ _thread abc antigravity argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2
  cProfile calendar cmath cmd code codecs codeop collections colorsys compileall concurrent configparser contextlib
  contextvars copy copyreg csv ctypes dataclasses datetime decimal difflib dis doctest email encodings enum errno
  faulthandler filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob
  graphlib gzip hashlib heapq hmac html http imaplib importlib inspect io ipaddress itertools json keyword linecache
  locale logging lzma mailbox marshal math mimetypes mmap modulefinder multiprocessing netrc ntpath numbers opcode
  operator optparse os pathlib pdb pickle pickletools pkgutil platform plistlib poplib posixpath pprint profile
  pstats py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re reprlib rlcompleter runpy sched secrets
  select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 sre_compile sre_constants
  sre_parse ssl stat statistics string stringprep struct subprocess symtable sys sysconfig tabnanny tarfile tempfile
  textwrap this threading time timeit token tokenize trace traceback tracemalloc types typing unicodedata unittest
  urllib uuid venv warnings wave weakref webbrowser wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`),
);

/** These are there on some systems or builds only. */
const SOMEWHERE = new Set(
  words(`
  curses dbm ensurepip fcntl grp idlelib msvcrt nt nturl2path posix pty pwd readline resource syslog termios tkinter
  tty turtle turtledemo winreg winsound`),
);

type ByVersion = Partial<Record<PythonVersion, string>>;

const ADDED_IN: ByVersion = { "3.11": "tomllib", "3.14": "annotationlib compression" };

const REMOVED_IN: ByVersion = {
  "3.10": "formatter parser symbol",
  "3.11": `binhex`,
  "3.12": `asynchat asyncore distutils imp smtpd`,
  "3.13": `aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib ossaudiodev pipes sndhdr spwd sunau
  telnetlib uu xdrlib`,
};

const versionByName = (table: ByVersion): Map<string, PythonVersion> =>
  new Map(
    Object.entries(table).flatMap(([version, names]) => words(names).map((name) => [name, version as PythonVersion])),
  );

const ADDED = versionByName(ADDED_IN);
const REMOVED = versionByName(REMOVED_IN);

/** Whether a top-level module is part of this version's standard library, and if so whether every installation has it. */
export function standardModule(name: string, version: PythonVersion): "everywhere" | "somewhere" | undefined {
  if (EVERYWHERE.has(name)) return "everywhere";
  const [added, removed] = [ADDED.get(name), REMOVED.get(name)];
  if (added) return isAtLeast(version, added) ? "everywhere" : undefined;
  if (removed) return isAtLeast(version, removed) ? undefined : "somewhere";
  return SOMEWHERE.has(name) || C_HELPERS.test(name) ? "somewhere" : undefined;
}

/** The private modules that programs import now and then. */
const C_HELPERS = /^_(?:collections(?:_abc)?|ctypes|io|socket|ssl|strptime|winapi)$/;
