"""The large libraries work under the default limits. One warm sandbox serves all the tests."""

import os
import textwrap
from importlib.util import find_spec

import pytest

from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem
from judge.sandbox.sandbox import Sandbox

# .ci/run sets this for the step that has PyTorch.
WITH_TORCH = bool(os.environ.get("JUDGE_TORCH"))
LIBRARIES = ["numpy", "pandas", "scipy", "matplotlib", "sklearn", *["torch"] * WITH_TORCH]

USES = {
    "pandas": """
        import pandas as pd
        table = pd.read_csv('data/houses.csv', parse_dates=['sold'])
        assert table.groupby('town').price.mean().to_dict() == {'Huế': 2, 'Vinh': 5}
        assert len(table.merge(table, on='town').query('price_x < price_y')) == 1
        assert table.pivot_table('price', 'town').describe().to_string() and repr(table)
        assert table.sold.dt.tz_localize('UTC').dt.tz_convert('Asia/Bangkok').dt.hour[0] == 7
        pd.testing.assert_frame_equal(pd.get_dummies(table), pd.get_dummies(table))
        table.to_csv(io.StringIO())
        table.plot(y='price')
    """,
    "scipy": """
        import scipy
        assert abs(scipy.optimize.minimize(lambda x: (x[0] - 2) ** 2, [0]).x[0] - 2) < 1e-4
        assert scipy.stats.norm.cdf(0) == scipy.special.expit(0) == 0.5
        assert scipy.spatial.distance.cdist([[0, 0]], [[3, 4]]) == 5
        assert scipy.linalg.det(scipy.sparse.identity(3).toarray()) == 1
        assert scipy.signal.convolve2d([[2]], [[3]]) == 6
    """,
    "matplotlib": """
        import matplotlib.pyplot as plt
        plt.style.use('ggplot')
        assert plt.get_fignums() == []
        plt.scatter([1, 2], [3, 4], c=[0, 1], label=r'giá $\\theta$')
        plt.legend()
        plt.tight_layout()
        plt.show()
    """,
    "sklearn": """
        from sklearn.cluster import KMeans
        from sklearn.datasets import load_iris
        from sklearn.ensemble import RandomForestClassifier
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import GridSearchCV
        from sklearn.neighbors import KNeighborsClassifier
        X, y = load_iris(return_X_y=True)
        assert len(set(KMeans(3).fit_predict(X))) == 3
        search = GridSearchCV(KNeighborsClassifier(), {'n_neighbors': [1, 5]}, cv=2, n_jobs=-1)
        for model in search, RandomForestClassifier(5, n_jobs=2), LogisticRegression(max_iter=500):
            assert model.fit(X, y).score(X, y) > 0.9
    """,
    "torch": """
        import torch
        from torch import nn
        from torch.utils.data import DataLoader, TensorDataset
        assert torch.get_num_threads() == 1
        data = TensorDataset(torch.randn(32, 1, 6, 6), torch.randint(2, (32,)))
        for kind, workers in (torch.optim.SGD, 0), (torch.optim.Adam, 8):
            net = nn.Sequential(nn.Conv2d(1, 2, 3), nn.ReLU(), nn.Flatten(), nn.Linear(32, 2))
            optimiser = kind(net.parameters(), lr=0.1)
            for X, y in DataLoader(data, batch_size=16, shuffle=True, num_workers=workers):
                optimiser.zero_grad()
                nn.functional.cross_entropy(net(X), y).backward()
                optimiser.step()
        x = torch.ones(2, dtype=torch.double, requires_grad=True)
        assert torch.autograd.gradcheck(torch.sin, x) and repr(x)
        torch.testing.assert_close(torch.from_numpy(x.detach().numpy()), x)
    """,
}
SAVES = {
    "pandas": "import pandas as pd; pd.DataFrame({'a': [1]}).to_csv('a.csv'); pd.read_csv('a.csv')",
    "matplotlib": """
        import matplotlib.pyplot as plt
        plt.plot([1, 2])
        for name in 'a.png', 'a.pdf':
            plt.savefig(name)
        assert plt.imread('a.png').ndim == 3
    """,
    "torch": "import torch; torch.save(torch.ones(1), 'm.pt'); assert torch.load('m.pt') == 1",
}
DRAWS = {
    "pandas": "import pandas as pd; print(pd.Series(range(999)).sample(3).tolist())",
    "scipy": "from scipy import stats; print(stats.norm.rvs())",
    "sklearn": "from sklearn.datasets import make_blobs; print(make_blobs(1, random_state=None))",
    "torch": "import torch; print(torch.nn.Linear(2, 1).weight)",
}
CHANGES = {
    "pandas": "import pandas as pd; assert pd.options.display.width; pd.options.display.width = 0",
    "matplotlib": """
        import matplotlib.pyplot as plt
        assert plt.rcParams['font.size'] == 10
        plt.rc('font', size=20)
    """,
    "torch": """
        import torch
        assert torch.is_grad_enabled() and torch.ones(1).dtype == torch.float32
        torch.set_grad_enabled(False)
        torch.set_default_dtype(torch.float64)
    """,
}


def each(bodies):
    marks = {"torch": pytest.mark.torch}
    return pytest.mark.parametrize(
        "body", [pytest.param(b, id=name, marks=marks.get(name, ())) for name, b in bodies.items()]
    )


@pytest.fixture(scope="module")
def box():
    if not WITH_TORCH and not all(map(find_spec, LIBRARIES)):
        pytest.skip("needs the libraries of the dev extra")
    houses = "town,price,sold\nHuế,1,2020-01-01\nHuế,3,2020-01-02\nVinh,5,2020-01-03\n"
    with Sandbox(LIBRARIES, files={"data/houses.csv": houses.encode()}) as sandbox:
        yield sandbox


@pytest.fixture
def printed(box, make_problem, write):
    """Run a body in two cases. Return the ids of their processes, and what else they printed."""

    def run(body):
        # A case keeps its prints only if it fails, so each one ends with a wrong value.
        case = "- {{name: c{}, steps: [{{run: f(), equals: 1}}]}}\n"
        problem = make_problem(case.format(1) + case.format(2), f"imports: {LIBRARIES}")
        lines = textwrap.indent(textwrap.dedent(body), "    ")
        source = f"import io, os\ndef f():\n    print(os.getpid())\n{lines}\n    return 2\n"
        evaluator = Evaluator(load_problem(problem), box, jobs=1)
        cases = evaluator.grade(read_submission(write("a.py", source))).cases
        assert [case.message for case in cases] == ["f() gave 2, expected 1"] * 2, cases[0].detail
        parts = [case.detail.prints.partition("\n") for case in cases]
        return {part[0] for part in parts}, {part[2] for part in parts}

    return run


@each(USES)
def test_a_library_works_quietly_and_its_cases_share_a_process(printed, body):
    processes, prints = printed(body)
    assert (len(processes), prints) == (1, {""})


@each(SAVES)
def test_a_library_saves_files(printed, body):
    assert printed(body)[1] == {""}


@each(DRAWS)
def test_a_draw_with_no_seed_repeats(printed, body):
    assert len(printed(body)[1] | printed(body)[1]) == 1


@each(CHANGES)
def test_a_librarys_setting_does_not_reach_the_next_case(printed, body):
    assert len(printed(body)[1]) == 1
