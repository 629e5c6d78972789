"""Lakes on SeaweedFS, Azurite and fake-gcs-server, whose address each client is given."""

import base64
import json
import re
import secrets
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from moodlake_lakehouse.spark.jars import ENGINES, find_jars, find_java
from moodlake_lakehouse.storage.paths import STORES

BUCKETS = {"s3": "s3://data", "azure": "abfss://data@mine.dfs.core.windows.net", "gcs": "gs://data"}
_PUT = """
import gzip, sys
from moodlake_lakehouse.storage.paths import to_path
folder = to_path(sys.argv[1])
(folder / "a b/XLE.csv").write_bytes(b"date,close\\n2021-03-01,5\\n")
(folder / "XLF.csv.gz").write_bytes(gzip.compress(b"date,close\\n2021-03-01,7\\n"))
(folder / "_SUCCESS").write_bytes(b"")
"""


def spark_defaults(folder, hadoop):
    lines = (f"spark.hadoop.{key} {value}\n" for key, value in hadoop.items())
    (folder / "spark-defaults.conf").write_text("".join(lines))
    return {"SPARK_CONF_DIR": str(folder)}


@pytest.fixture(scope="module")
def azure(tools, installed, environment, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("azure"), tools.free_port()
    if not (azurite := shutil.which("azurite-blob")):
        tools.call("npm", "install", "--prefix=.", "--ignore-scripts", "azurite@3.37", cwd=folder)
        azurite = folder / "node_modules/.bin/azurite-blob"
    for bundle in (ENGINES, STORES["abfss"].jars):  # the runs' Java will trust Azurite alone
        find_jars(find_java(), None, bundle)
    for command in (  # abfss is always over TLS
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=azurite "
        "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        "keytool -importcert -noprompt -file cert.pem -keystore trusted.jks -storetype JKS "
        "-storepass unused",
    ):
        tools.call(*command.split(), cwd=folder)
    key, url = base64.b64encode(secrets.token_bytes(64)).decode(), f"https://127.0.0.1:{port}/mine"
    hadoop = {
        "fs.azure.abfs.endpoint": f"127.0.0.1:{port}",
        # Azurite has the Blob API alone, and so no hierarchical namespace.
        "fs.azure.account.hns.enabled": "false",
        "fs.azure.fns.account.service.type": "BLOB",
    }
    variables = environment | spark_defaults(folder, hadoop)
    variables |= {
        "AZURE_STORAGE_ACCOUNT_KEY": key,
        "AZURE_STORAGE_ENDPOINT": url,  # for deltalake
        "FSSPEC_ABFS_ACCOUNT_HOST": url.removeprefix("https://"),
        "SSL_CERT_FILE": str(folder / "cert.pem"),
        "JAVA_TOOL_OPTIONS": f"-Djavax.net.ssl.trustStore={folder / 'trusted.jks'}",
    }
    flags = f"--blobHost 127.0.0.1 --blobPort {port} --disableTelemetry --inMemoryPersistence"
    flags += " --cert cert.pem --key key.pem --skipApiVersionCheck"
    accounts = environment | {"AZURITE_ACCOUNTS": f"mine:{key}"}
    with tools.service(folder, azurite, *flags.split(), port=port, env=accounts):
        make = "import adlfs; adlfs.AzureBlobFileSystem(account_name='mine').mkdir('data')"
        tools.call(installed / "python", "-c", make, env=variables)
        yield variables


class Tokens(BaseHTTPRequestHandler):
    """Google's token endpoint, at which a service account's key is traded for a token."""

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b'{"access_token": "any", "expires_in": 3600, "token_type": "Bearer"}')

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def key_file(tools, tmp_path_factory):
    with ThreadingHTTPServer(("127.0.0.1", 0), Tokens) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        account = dict.fromkeys(("project_id", "client_id", "private_key_id"), "tester") | {
            "type": "service_account",
            "client_email": "tester@example.invalid",
            "private_key": tools.call("openssl", "genpkey", "-algorithm", "RSA").stdout,
            "token_uri": f"http://127.0.0.1:{server.server_port}/token",
        }
        (file := tmp_path_factory.mktemp("key") / "key.json").write_text(json.dumps(account))
        yield file
        server.shutdown()


@pytest.fixture(scope="module")
def gcs(tools, key_file, environment, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("gcs"), tools.free_port()
    if not (server := shutil.which("fake-gcs-server")):
        module = "github.com/fsouza/fake-gcs-server@v1.56.1"
        tools.call("go", "install", module, env=environment | {"GOBIN": str(folder)})
        server = folder / "fake-gcs-server"
    (folder / "buckets" / "data").mkdir(parents=True)
    url = f"http://127.0.0.1:{port}"
    # It has no objects.move, so Hadoop copies and deletes.
    hadoop = {"fs.gs.storage.root.url": f"{url}/", "fs.gs.operation.move.enable": "false"}
    variables = environment | spark_defaults(folder, hadoop)
    variables |= {
        "GOOGLE_APPLICATION_CREDENTIALS": str(key_file),
        "STORAGE_EMULATOR_HOST": url,  # for gcsfs
        "GOOGLE_BASE_URL": url,  # for deltalake
        "GOOGLE_ALLOW_HTTP": "true",
    }
    flags = f"-host 127.0.0.1 -port {port} -scheme http -backend memory -data buckets"
    flags += f" -external-url {url} -public-host 127.0.0.1:{port}"
    with tools.service(folder, server, *flags.split(), port=port):
        yield variables


@pytest.mark.parametrize("store", BUCKETS)
def test_two_runs_on_inputs_in_the_store_load_each_row_once(store, request, tools, installed):
    env, bucket, moodlake = request.getfixturevalue(store), BUCKETS[store], installed / "moodlake"
    tools.call(installed / "python", "-c", _PUT, f"{bucket}/in", env=env)
    lake = f"--lake={bucket}/raced"
    command = [moodlake, "run", lake, "--wait=900", "--prices"]
    runs = [
        subprocess.Popen([*command, path], env=env, stdout=subprocess.PIPE, text=True)
        for path in (f"{bucket}/in", f"{bucket}/in/**/*.csv*")
    ]
    outputs = [run.communicate(timeout=1000)[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0]
    assert all("2 bronze = 2 kept + 0 duplicates" in output for output in outputs)
    assert sorted("Nothing has changed" in output for output in outputs) == [False, True]
    compacted = tools.call(moodlake, "maintain", lake, env=env).stdout
    assert re.search(r"ops.runs +3 +1", compacted)  # a file each for bronze, silver and returns
    assert "Nothing has changed" in tools.call(*command, f"{bucket}/in", env=env).stdout
    misspelt = tools.call(moodlake, "demo", lake.replace("data", "dta"), env=env, code=2)
    assert "cannot be reached" in misspelt.stderr


@pytest.mark.parametrize("store", ["azure", "gcs"])  # the clusters' tests run the demo on S3
def test_reviews_are_scored_on_ray_reported_and_erased(store, request, tools, installed, reviews):
    env, lake = request.getfixturevalue(store), f"{BUCKETS[store]}/reviews"

    def moodlake(command, *flags):
        return tools.call(installed / "moodlake", command, f"--lake={lake}", *flags, env=env).stdout

    shown = moodlake("run", f"--reviews={reviews}", "--set=ray.min_rows=0")
    assert "120 bronze = " in shown
    assert f"{lake}/report.html" in shown
    assert re.search(r"gold.fcm_weights +9 ", moodlake("status"))
    moodlake("erase", f"--file={reviews}")
    assert re.search(r"silver.reviews +0 ", moodlake("status"))
