"""One choice, kept in the URL and shown everywhere, in a real browser."""

from datetime import date, timedelta
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from report_pages import click_at, overwrite, reported, saved_csv

from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES, COOCCURRENCE_HEADLINES
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENTS
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_PRIORITIES, SUBJECT_SCORES
from moodlake_lakehouse.storage.lookups import distinct, rows_with

HOTEL, OTHER = "The Tamberlow", "Villa Ostrelle"
BY_SECTOR = (
    "fear-against-price",
    "which-features-go-with-price",
    "does-news-help-to-forecast",
    "forecasts-against-what-happened",
)


def whose(page, panel):
    return page.locator(f"#{panel} > .choice > .views > :not([hidden], .second) > .whose").first


def test_back_reload_and_a_shared_link_keep_every_choice(
    sample_lake, sample_report, visit, tmp_path
):
    choices = {
        "fear-against-price": ("Markets", "Energy"),
        "companies-that-share-the-news": ("Markets", "March 2022"),
        "scorecards": ("Reviews", HOTEL),
    }
    shown = {panel: name for panel, (_, name) in choices.items()}
    shown |= dict.fromkeys(BY_SECTOR, "Energy") | {"what-if": HOTEL}
    energy = rows_with(sample_lake, SECTOR_FEATURES, "sector", "Energy", order="session_date")

    def check(page):
        for panel, name in shown.items():
            expect(whose(page, panel)).to_have_text(name)
            expect(page.locator(f"#{panel} select").first.locator(":checked")).to_have_text(name)

    page = visit(sample_report, "#at=fear-against-price")
    default = whose(page, "scorecards").text_content()
    assert default != HOTEL
    for panel, (section, name) in choices.items():
        page.click(f"nav a:has-text('{section}')")
        page.locator(f"#{panel} select").first.select_option(label=name)
    link = page.url
    page.click("nav a:has-text('Markets')")
    closes = page.locator("#fear-against-price figure:visible").evaluate("f => f.data[0].y")
    assert closes == pytest.approx([row["close"] for row in energy], rel=1e-4)
    check(page)
    page.reload()
    check(page)
    expect(page.locator("#markets")).to_be_visible()
    (tmp_path / "other.html").write_text("Another page")
    page.goto((tmp_path / "other.html").as_uri())
    page.go_back()
    check(page)
    page.go_back()
    expect(page.locator("#scorecards h3")).to_be_in_viewport()
    page.go_back()
    expect(whose(page, "scorecards")).to_have_text(default)

    shared = visit(sample_report, link[link.index("#") :])
    check(shared)
    expect(shared.locator("#scorecards h3")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("panel", "typed", "found"),
    [
        ("scorecards", "house brisenna", "Brisenna Harbour House"),
        ("scorecards", "quillfeather, the", "The Quillfeather Inn"),
        ("companies-that-share-the-news", "August 2022", "August 2022"),
        ("companies-that-share-the-news", "2022-02", "February 2022"),
        ("company-stories", "(vexm) devices", "Vexmoor Devices (VEXM)"),
    ],
)
def test_a_search_matches_each_word_and_ignores_punctuation(
    sample_report, visit, panel, typed, found
):
    page = visit(sample_report, f"#at={panel}")
    page.locator(f"#{panel} [type=search]").first.fill(typed)
    expect(page.locator(f"#{panel} output").first).to_contain_text("The list has 1 of ")
    page.keyboard.press("Enter")
    expect(whose(page, panel)).to_have_text(found)


def test_a_pair_is_found_by_its_tickers_and_its_link_opens_its_own_month(sample_report, visit):
    page = visit(sample_report, "#month=2022-03")
    panel = page.locator("#companies-that-share-the-news")
    expect(panel.locator(".whose:visible").first).to_have_text("March 2022")
    panel.locator(".lead a").click()
    pair = "Halworthen Bank (HALW) – Quillonix Systems (QUIL)"
    expect(panel.locator(".whose:visible")).to_have_text(["September 2022", pair])
    panel.locator("[type=search]:visible").last.fill("QUIL - HALW")
    expect(panel.locator("output:visible").last).to_contain_text(f"1 of 8. Enter chooses {pair}")


def test_a_period_is_found_by_one_of_its_pairs(sample_lake, sample_report, visit):
    page = visit(sample_report, "#month=2022-09")
    panel = page.locator("#companies-that-share-the-news")
    any_pair = "SELECT * FROM t WHERE month = DATE '2022-03-01' ORDER BY ticker_1 DESC LIMIT 1"
    (edge,) = sample_lake.query(COOCCURRENCE_HEADLINES, any_pair)
    first, second = edge["ticker_1"], edge["ticker_2"]
    panel.locator("[type=search]").first.fill(f"{second} - {first} march 2022")
    page.keyboard.press("Enter")
    chosen = [each.input_value() for each in panel.locator("select:visible").all()]
    assert chosen == ["2022-03", f"{first} – {second}"]


def test_neither_a_rival_nor_what_if_changes_the_scorecards_hotel(sample_report, visit):
    page = visit(sample_report, f"#subject={OTHER}&at=what-if")
    page.fill("#scorecards .beside input", "tamber")
    page.keyboard.press("Enter")
    hotels = page.locator("#scorecards .whose:visible")
    assert set(hotels.all_inner_texts()) == {OTHER, HOTEL}
    expect(page.locator("#scorecards select").first).to_have_value(OTHER)
    page.select_option("#what-if select", label="All reviews")
    page.reload()
    expect(whose(page, "what-if")).to_have_text("All reviews")
    expect(page.locator("#scorecards select").first).to_have_value(OTHER)
    page.locator("#scorecards select").first.select_option("Fennimoor Lodge")
    expect(whose(page, "what-if")).to_have_text("Fennimoor Lodge")


def drag(slider, *shares):
    slider.scroll_into_view_if_needed()
    box, mouse = slider.bounding_box(), slider.page.mouse
    for step, share in enumerate(shares):
        mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2, steps=4)
        if not step:
            mouse.down()
    mouse.up()


def test_a_drag_adds_one_entry_to_the_history(sample_report, visit):
    page = visit(sample_report, "#month=2022-03")
    drag(page.locator("#companies-that-share-the-news [type=range]"), 0.3, 0.6, 0.99)
    expect(whose(page, "companies-that-share-the-news")).to_have_text("June 2023")
    page.go_back()
    expect(whose(page, "companies-that-share-the-news")).to_have_text("March 2022")


def test_what_if_outlasts_a_reload_and_a_phone_sees_its_result(sample_report, visit):
    page = visit(sample_report, "#at=what-if", width=390)
    page.set_viewport_size({"width": 390, "height": 600})
    change, sliders = page.locator("#what-if .change"), page.locator("#what-if form input")
    for slider in (sliders.first, sliders.last):
        slider.evaluate("each => each.scrollIntoView({ block: 'center' })")
        drag(slider, 0.5, 0.01)
        expect(change).to_be_in_viewport(ratio=1)
    before = change.inner_text()
    assert before.startswith("−")
    page.reload()
    expect(change).to_have_text(before)
    assert page.locator("#what-if .held").count() == 2


def test_a_search_narrows_the_sorted_list_and_the_csv_says_whose_it_is(
    sample_lake, sample_report, visit
):
    page = visit(sample_report)
    panel = page.locator("#scorecards")
    options = panel.locator("select").first.locator("option")
    assert options.all_inner_texts() == distinct(sample_lake, SUBJECT_SCORES, "subject")
    panel.locator("[type=search]").first.fill("TÁMBER")
    assert set(options.all_inner_texts()) == {whose(page, "scorecards").inner_text(), HOTEL}
    page.keyboard.press("Enter")

    name, rows = saved_csv(panel.locator("[data-name=fixes]"))
    fixes = rows_with(sample_lake, SUBJECT_PRIORITIES, "subject", HOTEL, order="rank")
    assert name == "scorecards-the-tamberlow-fixes.csv"
    assert f"3 of {len(fixes)} rows. The CSV has them all." in panel.inner_text()
    for row, fix in zip(rows, fixes, strict=True):
        assert (row["Hotel"], row["Fix"]) == (HOTEL, fix["driver"].replace("_", " "))
        for end in ("low", "high"):
            assert float(row[f"95% interval, {end}"]) == round(fix[f"stars_to_gain_{end}"], 2)


def test_two_subjects_are_drawn_on_one_axis(sample_lake, sample_report, visit):
    page = visit(sample_report, f"#subject={OTHER}")
    page.select_option("#scorecards .beside select", HOTEL)
    figure = page.locator("#scorecards figure:visible")
    assert figure.evaluate("f => f.data.map(trace => trace.name)") == [OTHER, HOTEL]
    pixels_per_share = []
    for subject, bars in zip((OTHER, HOTEL), figure.evaluate("f => f.data"), strict=True):
        (row,) = rows_with(sample_lake, SUBJECT_SCORES, "subject", subject)
        n = bars["y"].index("staff")
        share = dict(row["recent_complaints"])["staff"] / row["recent_reviews"]
        assert bars["x"][n] == pytest.approx(share, rel=1e-3)
        bar = page.locator(f"#scorecards .view[data-name='{subject}'] .standing i").nth(n)
        pixels_per_share.append(bar.bounding_box()["width"] / share)
    assert pixels_per_share[0] == pytest.approx(pixels_per_share[1], rel=0.01)


def test_a_subjects_name_stays_text_in_a_comparison(gold_and_ops, moodlake, visit):
    name = '%{meta} <a href="x">&</a>'
    rows = gold_and_ops.query(SUBJECT_SCORES)
    overwrite(gold_and_ops, SUBJECT_SCORES, [*rows, rows[0] | {"subject": name}])
    choices = urlencode({"subject": HOTEL, "beside-subject": name})
    page = visit(reported(moodlake, gold_and_ops), f"#{choices}")
    expect(page.locator("#scorecards .legendtext")).to_have_text([HOTEL, name])


def test_a_dotted_edge_and_a_solid_one_list_their_headlines(sample_lake, sample_report, visit):
    page = visit(sample_report, "#at=companies-that-share-the-news")
    panel = page.locator("#companies-that-share-the-news")
    heaviest = sample_lake.query(COOCCURRENCE_EDGES, "SELECT max(weight) AS n FROM t")[0]["n"]
    assert panel.locator("tbody:visible tr").count() == heaviest > 10
    figure = panel.locator("figure:visible")
    edge = figure.evaluate("f => f.data.find(trace => trace.line?.dash)")
    click_at(figure, edge["x"][2], edge["y"][2])
    expect(panel.locator("select:visible").last).to_have_value(edge["meta"])
    assert 0 < panel.locator("tbody:visible tr").count() < heaviest
    assert panel.locator(".view .view").count() == panel.locator(".view .view table").count()


def test_crowded_events_open_their_own_paths_and_count_their_companies(
    gold_and_ops, moodlake, visit
):
    event, impact = (gold_and_ops.query(table)[0] for table in (EVENTS, EVENT_IMPACTS))
    days = [date(2020, 3, 2) + timedelta(n) for n in (0, 0, 0, 1, 5, 700)]
    events = [
        event | {"event_id": f"event {n}", "session_date": day, "articles": 300 // (n + 1) ** 3}
        for n, day in enumerate(days)
    ]
    reached = {"event_id": "event 0", "session_date": days[0], "censored": False}
    impacts = [impact | reached | {"ticker": f"T{n:02}", "weight": n / 30} for n in range(30)]
    overwrite(gold_and_ops, EVENTS, events)
    overwrite(gold_and_ops, EVENT_IMPACTS, impacts)
    page = visit(reported(moodlake, gold_and_ops), "#at=markets", width=390, touch=True)
    panel = page.locator("#supply-chain-events")
    timeline, flow = panel.locator("figure:visible").all()
    assert "25 heaviest of 30 paths are drawn" in panel.inner_text()
    drawn = flow.evaluate("f => f.data[0].node.label")
    assert ("T29" in drawn, "T00" in drawn, len(saved_csv(panel)[1])) == (True, False, 30)
    dots = timeline.evaluate("f => f.data[0]")
    for n in reversed(range(len(days))):
        click_at(timeline, dots["x"][n], dots["y"][n])
        expect(panel.locator("select")).to_have_value(f"event {n}")
    page.go_back()
    page.reload()
    expect(panel.locator("select")).to_have_value("event 1")
