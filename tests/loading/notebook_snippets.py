"""Small notebooks, all model-written. Each leaves an `answer`, and IPython says what that is."""

F = "def f(n=3):\n    return n * 14"
SEEN = "seen = []"
HELPER = "%%writefile {}.py\nbase = 5\n_own = 6\nif __name__ == '__main__':\n    base += 1"
TWO = "import asyncio\nasync def two():\n    await asyncio.sleep(0)\n    return 2"
DEFINED = "answer = sorted(name for name in 'abcd' if name in globals())"


def caught(code):
    return f"try:\n    {code}\nexcept Exception as error:\n    answer = type(error).__name__"


BY_NAME = {
    "timed value": [F, "answer = %time f()"],
    "timed statement": [F, "%time answer = f(2)"],
    "timed with a comment": [F, "answer = %time f()  # it's quick"],
    "timed into a tuple": ["a, (b, c) = %time 1, (2, 3)", "answer = a + b + c"],
    "timed into an item": [F, "answer = {}\nanswer['k='] = %time f(n=1)"],
    "timed into an attribute": ["class A: pass\nA.x = %time 4", "answer = A.x"],
    "timed with an annotation": ["answer: int = %time 4"],
    "timed with no spaces": ["answer=%time 4"],
    "timed after a colon": ["if True: answer = %time 4"],
    "timed into a long target": ["(a,\n b) = %time 1, 2", "answer = b"],
    "timed assignment gives nothing": ["a = %time b = 2", "answer = a, b"],
    "timed statements give the last": ["a = %time b = 2; b + 1", "answer = a, b"],
    "timed and silenced": [F, "answer = %time f();"],
    "timed loop": ["answer = 0\n%time for i in range(4): answer += i"],
    "timed in a block": [F, "for i in range(3):\n    answer = %time f(i)"],
    "timed in a function": ["def g(n):\n    m = %time n + 1\n    return m", "answer = g(1)"],
    "timed over two lines": [F, "answer = %time f(1) + \\\n    f(2)"],
    "timed twice": ["answer = %time %time 3"],
    "timed cell": [F, "%%time\nb = f()\nanswer = b + 1"],
    "timed cell after blank lines": ["\n\n%%time\nanswer = 1"],
    "timed cell that is indented": ["%%time\n    a = 1\n    answer = a"],
    "timed cell with magics": ["%%time\n!true\nanswer = %time 2"],
    "profiled line": [F, "%prun -q -l 5 answer = f()"],
    "profiled cell": [F, "%%prun -q\nanswer = f()"],
    "timeit result": [F, "r = %timeit -o -q -n 2 -r 3 f()", "answer = r.loops, len(r.timings)"],
    "timeit's figures": ["r = %timeit -o -n1 -r2 1", "answer = r.best <= r.average <= r.worst"],
    "timeit gives nothing": ["answer = %timeit -n1 -r1 1"],
    "timeit keeps no name": ["answer = 1", "%timeit -n1 -r1 answer = 2"],
    "timeit cell keeps no names": ["answer = 1", "%%timeit -n1 -r1\nanswer = 2"],
    "timeit in a function": ["def g(n):\n    %timeit -n1 -r1 n\n    return n", "answer = g(2)"],
    "timeit of a statement in a function": [
        "def g(n):\n    %timeit -n1 -r1 m = n\n    return n",
        "answer = g(2)",
    ],
    "shell line": ["!true\nanswer = 1"],
    "shell line with a stray quote": ["!true # it's (\nanswer = 1"],
    "shell line over two lines": ["!true \\\n  again\nanswer = 1"],
    "shell output": ["a = !true", "answer = list(a), a.s, a.n, len(a.grep('x'))"],
    "shell output in a method": [
        "class A:\n    def g(self):\n        self.when = !true\n        return 3",
        "answer = A().g()",
    ],
    "shell output by name": ["a = %sx true\n!!true", "answer = len(a)"],
    "shell's exit code": ["!true\nanswer = _exit_code"],
    "pip": ["if False:\n    %pip install x\n    !pip install x\nanswer = 1"],
    "percent continues a line": ["!true\nanswer = (7\n    % 4)"],
    "not equal continues a line": ["!true\nanswer = (7\n    != 4)"],
    "percent after a backslash": ["!true\nanswer = 7 \\\n% 4"],
    "magics in a string": ["!true\nanswer = '''\n%time 1\n!ls\na = !ls\nwhy?\n'''"],
    "question in a comment": ["!true\nanswer = 1  # why?"],
    "prompts": [">>> a = 2\n>>> answer = a ** 5"],
    "prompts of a block": [">>> def g():\n...     return 4\n...\n>>> answer = g()"],
    "prompts with output": [">>> a = [1,\n...      2]\n>>> a\n[1, 2]\n>>> answer = a"],
    "prompts that are indented": ["    >>> a = 2\n    >>> answer = a"],
    "prompts below a comment": ["# from the manual\n>>> answer = 2"],
    "prompts with a magic": [">>> answer = %time 2"],
    "prompts in a docstring": [
        '!true\ndef g():\n    """\n    >>> 1\n    """\nanswer = len(g.__doc__.split())'
    ],
    "IPython's prompt": ["In [1]: answer = 5"],
    "IPython's prompts of a block": [
        "In [7]: def g():\n   ...:     return 4\n   ...:",
        "answer = g()",
    ],
    "an ellipsis": ["!true\ndef g():\n    ...\nanswer = g()"],
    "indented cell": ["  a = 1\n  answer = a"],
    "indented cell with a comment": ["  # first\n  answer = 1"],
    "help": ["len?\n?len\nstr.join??\n%time?\nstr.*strip*?\nanswer = 1"],
    "help on a question": ["answer = 1\nWhat is this?"],
    "help drops an assignment": ["answer = 1\nanswer = len?"],
    "automagic that times": [F, "time answer = f()"],
    "automagic that is shadowed": ["pwd = 3", "pwd", "answer = _"],
    "automagics that do nothing": ["ls", "ls -l", "who", "answer = 1"],
    "last result": ["6 * 7", "answer = _"],
    "three results": ["1", "2", "3", "answer = _, __, ___"],
    "no result yet": ["answer = _"],
    "None is no result": ["4", "None", "print(5)", "a = 6", "answer = _"],
    "only the last line is a result": ["4", "5\na = 6", "if True:\n    7", "answer = _"],
    "semicolon": ["4", "5;", "'é';  # hidden", "answer = _"],
    "numbered results": ["4", "# only a comment", "", "5", "answer = _1, _3, Out[3], dict(Out)"],
    "result of a timed cell": ["%%time\na = 1\na + 1", "answer = _"],
    "result of a timed line": ["%time 8", "answer = _"],
    "result in a function": ["def g():\n    return _", "9", "answer = g()"],
    "underscore of one's own": ["for _ in range(3): pass", "9", "answer = _"],
    "captured text": ["%%capture out\nprint('a')\nprint('b')", "print('c')", "answer = out.stdout"],
    "captured errors": [
        "%%capture out\nimport sys\nprint('a', file=sys.stderr)",
        "answer = out.stdout, out.stderr",
    ],
    "captured in part": ["%%capture --no-stdout out\nprint('a')", "answer = out.stdout"],
    "captured names": ["%%capture\n" + F, "answer = f()"],
    "captured twice": ["%%capture a\nprint(1)", "%%capture b\na.show()", "answer = b.stdout"],
    "captured and timed": ["%%capture\n%%time\nanswer = 2"],
    "captured result is not kept": ["1", "%%capture\n2", "answer = _"],
    "written module": [HELPER.format("first"), "import first\nanswer = first.base"],
    "written module keeps its names": ["answer = 1", "%%writefile second.py\nanswer = 2"],
    "script": [HELPER.format("third"), "%run third.py", "answer = base, _own"],
    "script with no ending": [HELPER.format("my-fourth"), "%run my-fourth", "answer = base"],
    "script in a block": [HELPER.format("fifth"), "if True:\n    %run fifth.py", "answer = base"],
    "settings": [
        "%load_ext autoreload\n%autoreload 0\n%config InlineBackend.figure_format = 'svg'\n"
        "%xmode Plain\nanswer = 1"
    ],
    "other languages": ["answer = 1", "%%html\nanswer = 2", "%%latex\n$a$", "%%markdown\n# It's"],
    "unknown magic": [caught("%nothing at all")],
    "the shell": ["answer = hasattr(get_ipython(), 'run_line_magic'), __IPYTHON__"],
    "the shell's class": ["answer = type(get_ipython()).__name__"],
    "the shell's settings": ["answer = 'IPKernelApp' in get_ipython().config"],
    "not Colab": ["answer = 'google.colab' in str(get_ipython())"],
    "the shell, imported": ["from IPython import get_ipython\nanswer = get_ipython() is None"],
    "the package": ["import IPython\nanswer = IPython.get_ipython() is get_ipython()"],
    "exported line": [F, "answer = get_ipython().run_line_magic('time', 'f()')"],
    "exported shell line": [
        "get_ipython().system('true')\nanswer = get_ipython().getoutput('true')"
    ],
    "display": ["answer = display(1, 2)"],
    "display's classes": [
        "from IPython.display import HTML, Markdown, clear_output, display",
        "handle = display(HTML('<b>'), display_id=True)\nhandle.update(1)\nclear_output(wait=True)",
        "answer = Markdown('# a').data",
    ],
    "await": [TWO, "answer = await two()"],
    "awaited result": [TWO, "await two()", "answer = _"],
    "await together": [TWO, "answer = await asyncio.gather(two(), asyncio.sleep(0.001, 3))"],
    "await a task": [TWO, "task = asyncio.create_task(two())", "answer = await task"],
    "async for": [
        "async def g():\n    yield 1\n    yield 2",
        "answer = [n async for n in g()]\nasync for n in g():\n    answer.append(n)",
    ],
    "async with": [TWO, "lock = asyncio.Lock()\nasync with lock:\n    answer = lock.locked()"],
    "future across cells": [
        "a = 1\nfrom __future__ import annotations",
        "def g(x: Later): pass",
        "answer = g.__annotations__",
    ],
}
"""The names in these show what `answer` needs."""

WHOLE = {
    "timeit's calls": [SEEN, "%timeit -n 2 -r 3 seen.append(1)", "answer = len(seen)"],
    "timeit's setup": [SEEN, "%%timeit -n 2 -r 1 a = 4\nb = a\nseen.append(b)", "answer = seen"],
    "timeit cell's result": ["%%timeit -o -n 2 -r 1\na = 1", "answer = _.loops"],
    "timed loop, assigned": ["a = %time for b in range(3): pass", "answer = a, b"],
    "timed syntax error": [caught("%time 1 +")],
    "calls with escapes": [
        SEEN,
        "/seen.append 1\n,seen.append a\n;seen.append b c",
        "answer = seen",
    ],
    "inputs": ["a = 1", "answer = In[1], len(In), get_ipython().user_ns['a']"],
    "written text": ["%%writefile a.txt\none\n!two", "answer = open('a.txt').read()"],
    "written in a folder": [
        "!mkdir e",
        "%%writefile e/f.txt\n1",
        "answer = open('e/f.txt').read()",
    ],
    "written in two parts": [
        *("%%writefile 'b c.txt'\n 1\n", "%%file -a 'b c.txt'\n2"),
        "answer = open('b c.txt').read()",
    ],
    "written under a variable's name": [
        "n = 'd'",
        "%%writefile {n}.txt\n1",
        "answer = open('d.txt').read()",
    ],
    "script among the notebook's names": [
        "a = 1",
        "%%writefile sixth.py\na += 1",
        "%run -i sixth.py\n%run -i sixth.py",
        "answer = a",
    ],
    "script apart from them": [
        "a = 1",
        "%%writefile seventh.py\nanswer = 'a' in globals()",
        "%run seventh.py",
    ],
    "script's arguments": [
        "%%writefile eighth.py\nimport sys\nanswer = sys.argv[1:]",
        "%run eighth.py 1 'b c'",
    ],
    "script that code wrote": [
        "with open('ninth.py', 'w') as file:\n    file.write('answer = 9')",
        "%run ninth.py",
    ],
    "environment": [
        "%env ONE=1\n%set_env TWO 2",
        "import os\na = %env ONE\nanswer = a, os.environ['TWO']",
    ],
    "environment from variables": ["a = 3\n%env THREE=$a-{a + 1}", "answer = %env THREE"],
    "missing variable": [caught("%env NOT_SET")],
    "directory": [
        "import os\nos.mkdir('inner')\n%cd inner",
        "a = %pwd\n%cd -",
        "answer = a[len(os.getcwd()) + 1 :]",
    ],
    "directory with no percent": [
        "import os\nos.mkdir('other')",
        "cd other",
        "pwd",
        "answer = _[-5:]",
    ],
    "missing directory": ["if True:\n    %cd /content/drive\n    answer = 1"],
    "reset": ["a = b = 1", "%reset -f\nc = %time 1", DEFINED],
    "reset with no percent": ["a = 1", "reset -f", DEFINED],
    "reset of the results": ["a = 1", "2", "%reset -f out", "answer = a, dict(Out)"],
    "reset of some": ["a = b = 1", "%reset_selective -f a", DEFINED],
    "xdel": ["a = b = []\nc = []", "%xdel a\n%xdel d", DEFINED],
    "list of names": ["a, b = 1, ''", "answer = %who_ls int"],
    "precision": [
        "import numpy as np\n%precision 2",
        "answer = str(np.array([1 / 3])), str(1 / 3)",
    ],
    "pylab": ["%pylab inline", "answer = float(sqrt(4) + np.ones(1)[0] + inv(eye(1))[0, 0])"],
    "matplotlib": ["if True:\n    %matplotlib inline\n    answer = 1"],
    "a cell run by the shell": ["get_ipython().run_cell('a = %time 2')", "answer = a"],
    "exported cell": [
        "get_ipython().run_cell_magic('capture', 'a', 'print(1)')",
        "answer = a.stdout",
    ],
    "a magic of one's own": [
        "from IPython.core.magic import register_line_magic, register_cell_magic",
        "@register_line_magic\ndef loud(line):\n    return line.upper()\n"
        "@register_cell_magic('lines')\ndef g(line, cell):\n    return cell.split()",
        "%%lines\na\nb",
        "a = %loud hi\nanswer = a, _",
    ],
    "exit": ["if True:\n    exit(keep_kernel=True)\n    answer = 1"],
}
"""These need statements that no name leads to."""

FAILING = {
    "an exception ends its cell": ["a = 1\n1 / 0\nb = 1", "c = 1", DEFINED],
    "a syntax error costs its cell": ["a = 1\nb = (\nc = 1", "d = 1", DEFINED],
    "a stray return ends its cell": ["a = 1\nreturn\nb = 1", "c = 1", DEFINED],
    "an earlier value stays": ["answer = 1", "answer = 1 / 0", "answer = ("],
    "an earlier function stays": [F, "def f(n=missing): pass", "def f(:", "answer = f()"],
    "an annotation is evaluated": ["def a(x: Missing): pass\nb = 1", DEFINED],
    "a cell is not tried again": ["a = b", "b = 1", DEFINED],
    "a function may lose its name": [F, "f = f()", "answer = f"],
    "the main guard is in its cell": [
        "if __name__ == '__main__':\n    1 / 0\n    a = 1\nb = 1",
        DEFINED,
    ],
    "an unknown magic ends its cell": ["a = 1\n%nothing\nb = 1\n", "% time c = 1", DEFINED],
    "an unknown cell magic runs nothing": ["%%nothing\na = 1", DEFINED],
    "a cell magic comes first": ["# slow\n%%time\na = 1", DEFINED],
    "pip needs its mark in a longer cell": ["a = 1\npip install x\nb = 1", DEFINED],
    "a timed cell ends too": ["%%time\na = 1\n1 / 0\nb = 1", DEFINED],
    "a captured cell keeps its text": [
        "%%capture a\nprint(1)\n1 / 0\nprint(2)",
        "answer = a.stdout[:2]",
    ],
    "a broken captured cell sets its name": ["%%capture a\nb = 1\nc = (", DEFINED],
    "a script's exception ends only it": [
        "%%writefile tenth.py\na = 1\n1 / 0\nb = 1",
        "%run tenth.py\nc = 1",
        DEFINED,
    ],
    "a missing script ends its cell": ["%run missing.py\na = 1", DEFINED],
    "a module's exception ends the cell": [
        "%%writefile last.py\n1 / 0",
        "import last\na = 1",
        DEFINED,
    ],
    "sys.exit ends its cell": ["import sys\nsys.exit()\na = 1", "b = 1", DEFINED],
    "a failed cell is counted": ["1 / 0", "(", "5", "answer = dict(Out)"],
}
"""In these the judge forgives more than Jupyter, unless the problem came from Jupyter's tools."""
