import io
import zipfile

import pytest

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import MAX_LINE_CHARACTERS, MAX_ZIP_MEMBERS
from moodlake_lakehouse.formats.options import NotDataError

REVIEWS = "date,review\n2024-01-02,Good bed\n"
CLOSES = "Date,Close\n2024-01-02,{}\n"


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def encrypted():
    content = bytearray(zipped({"a.csv": REVIEWS}))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    return bytes(content)


def test_the_data_is_found_beside_other_files(read):
    others = {"README.txt": "Enjoy!", "logo.png": "", "hotels.csv": "hotel,city\nAlba,Rome\n"}
    head = read("a.zip", zipped({"d/a.csv": REVIEWS, "__MACOSX/d/._a.csv": "\0\5", **others}))
    assert head.records == [{"date": "2024-01-02", "review": "Good bed", "zip_member": "d/a.csv"}]
    assert head.layout.notes == ("read d/a.csv, and left out README.txt, logo.png, hotels.csv.",)


def test_members_of_one_shape_are_joined_and_keep_their_names(cells):
    content = zipped({"XOM.csv": CLOSES.format(2), "KO.csv": CLOSES.format(1)})
    found = cells("zip_member,Close", "a.zip", content, "prices")
    assert found == [("KO.csv", "1"), ("XOM.csv", "2")]


def test_a_table_under_unknown_names_is_data(read):
    content = "Ημερομηνία\tΣχόλιο\n2024-01-02\tΤο δωμάτιο ήταν πολύ καθαρό\n"
    for name, saved in (("a.txt", content), ("a.zip", zipped({"a.csv": content}))):
        assert read(name, saved).records[0]["Σχόλιο"] == "Το δωμάτιο ήταν πολύ καθαρό"


@pytest.mark.parametrize("name", ["a.zip", "a.xlsx"])
def test_an_endless_line_is_refused_before_it_is_unzipped(read, monkeypatch, name):
    content = zipped({"a.csv": "x" * (MAX_LINE_CHARACTERS + 1)})
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(InputError, match="over 200 times its size"):
        read(name, content)


def test_a_zipped_series_may_have_other_columns(cells):
    content = zipped({"GDP.csv": "DATE,VALUE,STATUS\n2024-01-01,1.5,provisional\n"})
    assert cells("DATE,VALUE", "a.zip", content, "macro") == [("2024-01-01", "1.5")]


@pytest.mark.parametrize("source", ["macro", "trade"])
def test_a_world_bank_download_gives_its_indicator(cells, source):
    content = zipped(
        {
            "API_X.csv": "Country Name,Country Code,Indicator Code,2020\nPeru,PER,X,1.5\n",
            "Metadata_Country_API_X.csv": "Country Code,Region\nPER,Latin America\n",
        }
    )
    assert cells("Country Code,value", "a.zip", content, source) == [("PER", "1.5")]


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"a.csv": REVIEWS, "b.csv": "stars,text\n5,Fine\n"}, "different columns: a.csv, b.csv"),
        ({"a.csv": REVIEWS, "b.csv": 'date,review\n1,"Cut\n2,'}, "b.csv: a quote opened"),
    ],
)
def test_a_zip_is_refused_if_it_would_lose_data(read, members, message):
    with pytest.raises(InputError, match=message) as refusal:
        read("a.zip", zipped(members))
    assert refusal.type is InputError


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.zip", lambda: zipped({"a.csv": REVIEWS})[:-30], "cut short"),
        ("a.zip", encrypted, "encrypted"),
        ("a.zip", lambda: zipped({f"{n}.csv": "" for n in range(MAX_ZIP_MEMBERS + 1)}), "Unzip"),
        ("a.xls", lambda: "", "Save it as .xlsx"),
    ],
)
def test_a_file_that_cannot_be_opened_is_never_skipped(read, name, content, message):
    with pytest.raises(InputError, match=message) as refusal:
        read(name, content())
    assert refusal.type is InputError


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.zip", lambda: zipped({"a.jpg": "", "package.json": "{"}), "no table of reviews"),
        ("a.zip", lambda: zipped({}), "no table of reviews"),
        ("a.txt", lambda: "", "it is empty"),
        ("a.txt", lambda: b"\x81\x8d\x8f", "no table of reviews"),
        ("a.txt", lambda: "[Setup]\nRun it.\n", "no table of reviews"),
        ("a.txt", lambda: "Reviews\n\nContent\nScraped in May.\n", "no table of reviews"),
        ("a.txt", lambda: "Columns:\ndate, stars, text\nAsk us.\nThanks, Ana\n", "not rows"),
        ("a.txt", lambda: "column,meaning\ndate,The day\ntext,The words\n", "no table"),
    ],
)
def test_a_file_of_something_else_can_be_skipped(read, name, content, message):
    with pytest.raises(NotDataError, match=message):
        read(name, content())


@pytest.mark.parametrize(
    "content", ["stars\ttext\n5\tFine\n", '{"stars": 5, "text": "Fine"}\n', "stars|text\n5|Fine"]
)
def test_a_txt_file_is_delimited_or_json(read, content):
    assert read("a.txt", content).records == [{"stars": "5", "text": "Fine"}]
