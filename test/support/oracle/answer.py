"""Tells the tests what CPython makes of their programs. Requests and answers are JSON."""
import json
import sys
import warnings

import folders
import programs
import standard_library
import written

warnings.simplefilter("ignore")

TASKS = {
    "run": programs.run,
    "errorLine": programs.error_line,
    "reach": written.reach,
    "serve": folders.serve,
    "standardModules": standard_library.module_names,
    "importModule": standard_library.import_module,
    "version": lambda _: "%d.%d" % sys.version_info[:2],
}


def answer(request):
    request = json.loads(request)
    return json.dumps([TASKS[request["task"]](each) for each in request["inputs"]])


if __name__ == "__main__":
    import resource

    # A generated program may grow a list without end, in a loop that no trace function sees.
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    print(answer(sys.stdin.read()))
