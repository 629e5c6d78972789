import pytest

from moodlake_lakehouse.errors import InputError

FILLER = "Quiet room and a good breakfast\n" * 40_000  # longer than one chunk


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", "Ã© is how mojibake looks"),
        ("utf-8-sig", "部屋は綺麗"),
        ("utf-16", "Πολύ καθαρό"),
        ("utf-32", "Čistý pokoj"),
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
        ("cp1251", "Хорошо"),
        ("cp1253", "Πολύ καθαρό δωμάτιο"),
        ("shift_jis", "良い"),
        ("shift_jis", "部屋はとても綺麗でした。"),
        ("gbk", "房间很干净"),
        ("cp1250", "Pokój był czysty i obsługa miła a śniadanie świeże"),
        ("cp1254", "Oda çok temizdi ve kahvaltı güzeldi ama çalışanlar ilgili değil"),
        ("mac_roman", "Schönes Frühstück und laute Straße"),
        ("utf-16-le", "No mark"),
    ],
)
def test_another_encoding_is_refused_until_it_is_named(read, encoding, text):
    content = f"text\n{text}\n".encode(encoding)
    with pytest.raises(InputError, match=r"sources\.reviews\.encoding"):
        read("a.csv", content)
    assert read("a.csv", content, encoding=encoding).records == [{"text": text}]


@pytest.mark.parametrize(
    "content",
    [
        "text\nCafé\n".encode() + b"it\x92s\n",
        b"text\nit\x92s\n" + f"{FILLER}Café\n".encode(),
        f"text\nCafé\n{FILLER}".encode() + b"it\x92s\n",
        "text\nCafé".encode()[:-1],
        "text\nХорошо".encode()[:-1],
    ],
    ids=["stray byte", "stray byte first", "stray byte last", "cut", "cut cyrillic"],
)
def test_damaged_utf8_is_refused(read, content):
    with pytest.raises(InputError, match="not utf-8 text throughout"):
        read("a.csv", content, limit=50_000)


def test_a_late_cp1252_byte_is_found(read):
    head = read("a.csv", f"text\n{FILLER}Café\n".encode("cp1252"), limit=50_000)
    assert head.records[-1] == {"text": "Café"}
