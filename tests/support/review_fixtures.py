"""Model-written reviews with known labels, and a mock LLM endpoint."""

import csv
import itertools
import json
import math
import random
import re
import threading
import time
from bisect import bisect
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from moodlake_ml.aspects.concepts import load_concepts

PHRASES, LANGUAGES = (
    yaml.safe_load((Path(__file__).parents[2] / "jobs/moodlake_jobs/demo" / name).read_bytes())
    for name in ("phrases.yaml", "languages.yaml")
)
DRIVERS = list(PHRASES["reviews"])
USAGE = {"prompt_tokens": 600, "completion_tokens": 100}


def true_scores(review):
    scores = {
        driver: score
        for driver, sides in PHRASES["reviews"].items()
        for score, phrases in zip((0.8, -0.8), sides, strict=True)
        if any(phrase in review for phrase in phrases)
    }
    return scores and scores | {"satisfaction": sum(scores.values()) / len(scores)}


def true_quotes(review):
    return {
        driver: phrase
        for driver, sides in PHRASES["reviews"].items()
        for phrase in (*sides[0], *sides[1])
        if phrase in review
    }


def numbered_parts(body):
    """Returns the text before the first clause's number, and then that after each number."""
    review = re.match('Review: "(.*)"', body["messages"][-1]["content"])[1]
    return [json.loads(f'"{part}"') for part in re.split(r"\[\d+\] ", review)]


def review_in(body):
    return "".join(numbered_parts(body))


def cited_lines(body, scores):
    starts = list(itertools.accumulate(map(len, numbered_parts(body))))
    review, instructions = review_in(body), body["messages"][0]["content"]
    places = {name: review.index(quote) for name, quote in true_quotes(review).items()}
    opinions = {
        name: f"{round(10 * score):+} #{bisect(starts, places.get(name, -1))}"
        for name, score in scores.items()
    }
    return lines(re.findall("^- (.+?):", instructions, re.MULTILINE), **opinions)


def lines(names=None, /, **opinions):
    """Returns an answer in clauses mode, on the hotels' concepts unless others are named."""
    names = names or load_concepts("hotels").names
    return "\n".join(f"{name}: {opinions.get(name, 'null')}" for name in names)


def completion(body):
    """Returns the response of a model that labels the sample's phrases perfectly."""
    review, question = review_in(body), body["messages"][-1]["content"].partition("\n")[2]
    scores = true_scores(review)
    if "response_format" in body:
        names = body["response_format"]["json_schema"]["schema"]["required"]
        answer = scores | {"evidence": true_quotes(review)}
        return chat_response(json.dumps({n: answer.get(n) for n in names})) | {"usage": USAGE}
    if not question:
        return chat_response(cited_lines(body, scores)) | {"usage": USAGE}
    score = scores.get(question.rpartition(": ")[2])
    letter = "N" if score is None else "ABCDE"[round(2 * score) + 2]
    top = [{"token": letter, "logprob": math.log(0.7)}, {"token": "The", "logprob": math.log(0.2)}]
    return {"choices": [{"logprobs": {"content": [{"top_logprobs": top}]}}]}


def chat_response(content, finish_reason="stop"):
    return {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}


def paid_up_for(answers, then=(402, "out of credit")):
    """Returns a service that gives so many answers, and `then` to every later request."""
    served = itertools.count()
    return lambda body: (200, completion(body)) if next(served) < answers else then


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.seen.append({**body, "at": time.monotonic(), "headers": self.headers})
            server.in_flight += 1
            server.most_in_flight = max(server.most_in_flight, server.in_flight)
            scripted = server.script.pop(0) if server.script else None
        time.sleep(server.delay)
        status, answer, headers = scripted or (*server.service(body), {})
        if self.path != "/v1/chat/completions":
            status = 404
        if isinstance(answer, str):
            answer = chat_response(answer) if status == 200 else {"error": answer}
        with server.lock:
            server.in_flight -= 1
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """Answers with each (status, answer, headers) in `script`, and then as `service` does."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.seen, self.script, self.lock = [], [], threading.Lock()
        self.service = lambda body: (200, completion(body))
        self.delay = self.in_flight = self.most_in_flight = 0
        self.settings = [f"llm.url=http://127.0.0.1:{self.server_port}/v1", "models.llm=teacher"]

    @property
    def reviews(self):
        return list(map(review_in, self.seen))


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def endpoint():
    with serving() as server:
        yield server


def write_llm_files(folder, weight_bytes, dtype="bfloat16"):
    """Writes the small files of a model that has so many bytes of weights."""
    index = {"metadata": {"total_size": weight_bytes}}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    (folder / "config.json").write_text(json.dumps({"torch_dtype": dtype}))
    (folder / "tokenizer.json").write_text("{}")
    return folder


def write_labelled(path, count, seed):
    rng, names = random.Random(seed), [*DRIVERS, "satisfaction"]
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", *names])
        for _ in range(count):
            sides = (rng.choice(PHRASES["reviews"][d]) for d in rng.sample(DRIVERS, 3))
            text = ". ".join(map(rng.choice, sides)) + "."
            signs = {n: "positive" if s > 0 else "negative" for n, s in true_scores(text).items()}
            writer.writerow([text, *map(signs.get, names)])
    return path


@pytest.fixture(scope="session")
def labelled(tmp_path_factory):
    return write_labelled(tmp_path_factory.mktemp("labelled") / "labelled.csv", 30, seed=1)


@pytest.fixture(scope="session")
def student(moodlake, tmp_path_factory):
    """The JSON report of `moodlake distill` on a labelled file."""
    folder = tmp_path_factory.mktemp("student")
    training_file = write_labelled(folder / "training.csv", 200, seed=0)
    result = moodlake("distill", training_file, "--out", folder, "--json")
    assert result.code == 0, result.err
    return json.loads(result.out)
