import io
import shutil

import pytest

from catscore import Scorer, score_files, summarize
from catscore.comparison import compare_files


@pytest.fixture
def export(tmp_path, write_jsonl):
    """Scores rows into `out.EXTENSION`. The first row is a chunk of its own, so later columns are late."""

    def run(rows, extension, rubric="cat-likeness", **options):
        output = tmp_path / f"out.{extension}"
        run.summary = score_files([write_jsonl("in.jsonl", rows)], [output], scorer=Scorer(rubric), **options)
        return output

    return run


@pytest.fixture
def export_comparison(export, tmp_path):
    def run(rows, extension):
        output = tmp_path / f"board.{extension}"
        run.comparison = compare_files([export(rows, "jsonl")], [output])
        return output

    return run


@pytest.fixture
def two_models(reply):
    """`cat` beats `bot` on eight cases, by most on the last. `bot` fails on one more and lacks another."""
    said = {"cat": ["졸려"] * 7 + ["흥, 졸려… 누울래"], "bot": ["네"] * 7 + ["도와드릴게요"]}
    rows = [(model, number, text) for model, texts in said.items() for number, text in enumerate(texts)]
    rows += [("cat", "lacking", "냥"), ("cat", "failing", "냥"), ("bot", "failing", 404)]
    return [reply | {"model": model, "id": f"case-{case}", "response": text} for model, case, text in rows]


class PlainRow:
    def __init__(self, fields):
        self.to_dict = lambda: fields


@pytest.fixture
def export_plain(scorer):
    """The bytes that an exporter makes of parts of rows that have nothing but `to_dict`."""

    def run(extension, *parts):
        exporter, file = scorer.plugins.exporters[f".{extension}"], io.BytesIO()
        writer = exporter.open(file)
        for part in parts:
            writer.add(exporter.prepare([PlainRow(fields) for fields in part]))
        writer.finish(summarize([]))
        return file.getvalue()

    return run


@pytest.fixture
def reply():
    """A row with all that both reply rubrics need."""
    situation = {
        "timeBlock": "afternoon",
        "needTop1": "rest",
        "trustTier": "mid",
        "stress": 5,
        "energy": 50.5,
    }
    return {
        "response": "졸려… 누울래",
        **situation,
        "moodTag": "tired",
        "ageLevel": "teen",
        "affectionTier": "mid",
    }


@pytest.fixture
def mixed_rows(reply):
    """A row that fails, one that is skipped, one that is scored, and a conversation with two replies."""
    turns = [("user", "뭐 해?"), ("assistant", "졸려"), ("user", "놀자"), ("assistant", "도와드릴게요")]
    return [
        {"response": "냥", "timeBlock": "teatime"},
        {"aiText": None, "userText": None, "actionType": "pet"},
        reply,
        {"messages": [{"role": role, "content": content} for role, content in turns]},
    ]


@pytest.fixture
def prompt():
    ratings = {"clarity": 90, "problem_relevance": 80}
    return {"prompt": "이 오류 고쳐줘", "intent": "debugging", "rubrics": ratings, "score": 12}


@pytest.fixture
def awkward_texts():
    return [
        "=1+1",
        "{=SUM(A1)}",
        "<r><t>냥</t></r>",
        "</script><script>document.title = 'ran'</script>",
        "<!--<script>",
        "<img src=x onerror=\"document.title = 'ran'\">",
        "**냥** _냥_ `냥` ~~냥~~ [냥](x) ![냥](x) a|b a\\|b &amp; # $x$ \\",
        "https://example.com www.example.com",
        '그는 "냥", 하고\t말했다\n둘째 줄',
        "{{ 1 + 1 }} _x0041_ 007",
    ]


@pytest.fixture(scope="session")
def chromium():
    from selenium import webdriver

    driver_path = shutil.which("chromedriver")
    assert driver_path, "the browser tests need Chromium and its chromedriver on PATH"
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for argument in ("--headless=new", "--no-sandbox", "--disable-dev-shm-usage"):  # As containers need.
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver_path)) as driver:
        yield driver


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1280):
        metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.get(path.as_uri())

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        return self.driver.execute_script(script, selector)

    def scrolls_sideways(self):
        return self.driver.execute_script(
            "const e = document.documentElement; return e.scrollWidth > e.clientWidth"
        )


@pytest.fixture
def page(chromium):
    """A page in Chromium. Anything in its console, such as a breach of its policy, fails the test."""
    yield Page(chromium)
    assert chromium.get_log("browser") == []
