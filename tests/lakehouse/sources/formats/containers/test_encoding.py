import pytest

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.containers.encoding import open_text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", "Ã© is how mojibake looks"),
        ("utf-8", "👍👍👍 ★★★ ™®©"),
        ("utf-8-sig", "部屋は綺麗"),
        ("utf-16", "Πολύ καθαρό"),
        ("cp1252", "It’s fine"),
        ("cp1252", "£5 only"),
        ("cp1252", "Un été\xa0» à l’hôtel – déjà réservé"),
        ("cp1252", "Não há água quente e o café é péssimo"),
        ("cp1252", "„Viel Spaß“ beim Frühstück für 9 €"),
        ("cp1252", "Høyt støynivå på rommet"),
    ],
)
def test_utf8_and_excels_encodings_are_detected(read, encoding, text):
    head = read("a.csv", f"text\n{text}\n".encode(encoding))
    assert head.records == [{"text": text}]
    assert bool(head.layout.notes) == (not encoding.startswith("utf-8"))


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Очень чистый номер и вежливый персонал"),
        ("cp1253", "Πολύ καθαρό δωμάτιο και ευγενικό προσωπικό"),
    ],
)
def test_another_encoding_is_refused_until_it_is_named(read, encoding, text):
    content = f"text\n{text}\n".encode(encoding)
    with pytest.raises(InputError, match=r"sources\.reviews\.encoding"):
        read("a.csv", content)
    assert read("a.csv", content, encoding=encoding).records == [{"text": text}]


def test_a_guess_that_may_be_wrong_is_said_and_can_be_overruled(read):
    text = "Bardzo ładny pokój"
    content = f"text\n{text}\n".encode("cp1250")
    assert "sources.reviews.encoding" in read("a.csv", content).layout.notes[0]
    assert read("a.csv", content, encoding="cp1250").records == [{"text": text}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("size", range(40, 44))
def test_the_sample_cuts_no_character(read, monkeypatch, encoding, size):
    monkeypatch.setattr(f"{open_text.__module__}.SAMPLE_BYTES", size)
    content = ("text\n" + "Πολύ καθαρό δωμάτιο\n" * 5).encode(encoding)
    assert read("a.csv", content).records == [{"text": "Πολύ καθαρό δωμάτιο"}] * 5


def test_a_byte_of_another_encoding_after_the_sample_is_refused(read, monkeypatch):
    monkeypatch.setattr(f"{open_text.__module__}.SAMPLE_BYTES", 8)
    with pytest.raises(InputError, match="not utf-8 text throughout"):
        read("a.csv", "text\nQuiet room\nCafé\n".encode("cp1252"))
