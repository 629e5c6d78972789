import pytest


def rated(ratings, column="rating"):
    return f"text,{column}\n" + "".join(f"Fine,{rating}\n" for rating in ratings.split())


@pytest.mark.parametrize(
    ("text", "settings", "scale"),
    [
        (rated("1 4 5 0"), {}, [1, 5]),
        (rated("5 4 " * 15 + "7"), {}, [1, 5]),
        (rated("1 2 3 " * 15 + "7 9"), {}, [1, 10]),
        (rated("8 8 3"), {}, [1, 10]),
        (rated("3 4", "Rating (1-10)"), {}, [1, 10]),
        (rated("0 9 10", "NPS"), {}, [0, 10]),
        (rated("0 9", "NPS"), {"stars_scale": 10}, [0, 10]),
        (rated("7 9", "How likely are you to recommend us"), {}, [0, 10]),
        ("text,rating,nps\nFine,5,10\nFine,0,8\n", {}, [1, 5]),
        (rated("-1 1"), {"stars_scale": "-1-1"}, [-1, 1]),
        (rated("0 7 9"), {"stars_scale": "0-10"}, [0, 10]),
        (rated("0 7 9"), {"stars_scale": "10"}, [1, 10]),
    ],
)
def test_the_scale_is_found(preview, text, settings, scale):
    assert preview("reviews", text, **settings)["conventions"]["scale"] == scale


@pytest.mark.parametrize(
    "ratings", ["8 4 5 2", "1 2 " * 20 + "9", "0 7 9", "80 60", "0 1 " * 5, "-1 1", "4 6 7 " * 4]
)
def test_a_scale_that_could_be_one_of_two_is_refused(preview, ratings):
    assert "sources.reviews.stars_scale=" in preview("reviews", rated(ratings))["refused"]


def test_zero_is_the_worst_answer_of_a_survey_and_no_rating_elsewhere(preview):
    def stars(text):
        return [row["stars"] for row in preview("reviews", text)["rows"]]

    assert stars(rated("0 5 10", "nps")) == [1, 3, 5]
    assert stars(rated("0 5 ★★☆☆☆ 10/10")) == [None, 5, 2, 5]


@pytest.mark.parametrize(
    ("dates", "setting", "first", "note"),
    [
        ("01/02/2021 02/13/2021", None, "2021-01-02", None),
        ("01/02/2021 03/02/2021 02/13/2021", True, "2021-02-01", "except 1 that can only be"),
        ("01/02/2021 02/13/2021 02/14/2021", True, "2021-01-02", "despite day_first"),
        ("01/11/2020 01/12/2020 01/01/2021", None, "2020-11-01", None),
        ("01.02.2021", None, "2021-02-01", None),
    ],
)
def test_one_odd_date_does_not_override_the_setting(preview, dates, setting, first, note):
    text = "date,text\n" + "".join(f"{date},Fine\n" for date in dates.split())
    found = preview("reviews", text, day_first=setting)
    assert found["rows"][0]["reviewed_on"] == first
    assert [note in each for each in found["notes"]] == ([True] if note else [])


@pytest.mark.parametrize(
    ("column", "times", "zone", "expected"),
    [
        ("date", ["2021-03-01 09:00"], None, "2021-03-01T14:00:00+00:00"),
        ("Published (CET)", ["2021-03-01 09:00"], None, "2021-03-01T08:00:00+00:00"),
        ("published_utc", ["2021-03-01 09:00"], None, "2021-03-01T09:00:00+00:00"),
        ("date", ["2021-03-01 09:00 IST"], "Asia/Kolkata", "2021-03-01T03:30:00+00:00"),
        ("date", ["Mon, 1 Mar 2021 09:00:00 CST"], None, "2021-03-01T15:00:00+00:00"),
        ("date", [f"2021-03-0{day} 19:00:00-05:00" for day in "123"], None, "2021-03-02"),
    ],
)
def test_times_get_their_zone(preview, column, times, zone, expected):
    text = f"title,{column}\n" + "".join(f'A,"{time}"\n' for time in times)
    assert preview("news", text, timezone=zone)["rows"][0]["published_at"] == expected


def test_one_odd_number_does_not_override_the_setting(preview):
    text = 'date,close\n2021-03-01,"1,234"\n2021-03-02,"1,250"\n2021-03-03,"1,26"\n'
    found = preview("prices", text, "A.csv", decimal="point")
    assert [row["close"] for row in found["rows"]] == [1234, 1250]
    assert found["quarantined"] == {"unreadable_close": 1}


@pytest.mark.parametrize(
    ("close", "other", "expected"),
    [("128.412", "0,36%", 128_412), ("128.412", "0.36%", 128.412), ("1,234", "7.12B", 1234)],
)
def test_a_number_in_any_column_settles_the_decimal_mark(preview, close, other, expected):
    text = f"date;close;other\n17.03.2025;{close};{other}\n"
    assert preview("prices", text, "A.csv")["rows"][0]["close"] == expected


@pytest.mark.parametrize(
    ("ticker", "times", "first_day"),
    [
        ("7203.T", ["2024-01-09T15:00:00Z"], "2024-01-10"),
        ("AAPL", ["2024-01-11T00:30:00Z"], "2024-01-10"),
        ("TASI", ["2024-01-07T15:00:00+03:00", "2024-01-08T15:00:00+03:00"], "2024-01-07"),
        ("FTSE", ["2024-01-31T16:30:00Z", "2024-03-31T16:30:00Z"], "2024-01-31"),
        ("SPX", ["2024-01-10T21:00:00Z"], "2024-01-10"),
        ("DAX", ["1704668400", "1704754800"], "2024-01-08"),  # Sunday and Monday in UTC
        (
            "0005.HK",
            ["2024-01-11T16:00:00Z", "2024-01-12T16:00:00Z"],
            "2024-01-11",
        ),  # its own clock
    ],
)
def test_a_bar_has_its_exchanges_date(preview, ticker, times, first_day):
    text = "date,close\n" + "".join(f"{time},5\n" for time in times)
    assert preview("prices", text, f"{ticker}.csv")["rows"][0]["date"] == first_day


def test_times_that_continue_the_row_above_are_refused(preview):
    text = "Date,Title\nJan-05-24 04:30PM,Oil falls\n11:45AM,Oil rises\n09:10AM,Oil is flat\n"
    assert "times with no date, such as 11:45AM" in preview("news", text)["refused"]


def test_an_ambiguous_zone_stops_news_and_not_reviews(preview):
    text = "text,date\nFine,2021-03-01 09:00 IST\n"
    assert "sources.news.timezone=Asia/Kolkata or" in preview("news", text)["refused"]
    assert preview("reviews", text)["rows"][0]["reviewed_on"] == "2021-03-01"


def test_a_late_date_settles_the_order(preview):
    text = "date,text\n" + "01/02/2021,Fine\n" * 1500 + "13/02/2021,Fine\n"
    assert preview("reviews", text)["rows"][0]["reviewed_on"] == "2021-02-01"
