"""Each company's daily signals, and the tests of what they are worth."""

from moodlake_lakehouse.storage.contract import (
    NOT_NEGATIVE,
    SHARE,
    SIGNED,
    Column,
    Table,
    count,
    with_interval,
)

TONES = ("sentiment", "article_sentiment", "vader_sentiment", "textblob_sentiment", "fear")

_COMPANY_DAY = (
    Column("ticker", "string", "The company"),
    Column("session_date", "date", "The first close after the news, on the company's exchange"),
)
_HORIZON = Column("horizon", "int", "Sessions ahead")
_TEST = (
    Column("p_value", "double", "Two-sided", True, SHARE),
    Column("p_adjusted", "double", "By Holm's method, over all the table's rows", True, SHARE),
    Column("finding", "boolean", "p_adjusted is under 0.05, in either direction", required=True),
)

COMPANY_SIGNALS = Table(
    "gold.company_signals",
    "Each company's news as known at the close of each session in which it had any",
    (
        *_COMPANY_DAY,
        count("articles", "Articles that name it, without repeats"),
        Column(
            "sentiment", "double", "Toward it, weighted by relevance and novelty", bounds=SIGNED
        ),
        Column("fear", "double", "Share of articles labelled fear, weighted so", bounds=SHARE),
        Column(
            "usual_articles", "double", "Its mean in the 60 sessions before; null in the first 5"
        ),
        Column("buzz", "double", "(articles + 1) / (usual_articles + 1)", bounds=NOT_NEGATIVE),
        Column("sentiment_change", "double", "sentiment, less that of the 20 sessions before"),
    ),
    key=("ticker", "session_date"),
)

COMPANY_NEWS = Table(
    "ops.company_news",
    "Each company's news by session and kind, for its signals and their tests",
    (
        *_COMPANY_DAY,
        Column("news_kind", "string", "As in silver.mentions, or price_move or other"),
        Column("during_session", "boolean", "It came after the session had opened"),
        Column("articles", "bigint", "Articles, without repeats"),
        Column("weight", "double", "Sum of relevance times novelty"),
        *(Column(name, "double", "Weighted mean") for name in TONES),
    ),
    key=("ticker", "session_date", "news_kind", "during_session"),
    cluster_by=("session_date",),
)

EVENT_STUDY = Table(
    "gold.event_study",
    "Mean abnormal return in the sessions around good and bad news",
    (
        Column("news_kind", "string", "all, or as in ops.company_news"),
        Column("direction", "string", "good or bad: sentiment of at least 0.3 either way"),
        Column("session", "int", "From -5 to 20; 0 is the first that opens after the news"),
        Column("phase", "string", "before, publication, first session or after"),
        count("events", "Company-days with a return in that session"),
        *with_interval("abnormal_pct", "Their mean return less beta times the market's, in %"),
        Column("cumulative_pct", "double", "Sum of those means from session -5 on"),
        *_TEST,
    ),
    key=("news_kind", "direction", "session"),
)

READER_TESTS = Table(
    "gold.reader_tests",
    "How each sentiment model's tone goes with the company's abnormal return",
    (
        Column("reader", "string", "mention, article, vader or textblob"),
        Column("with_price_moves", "boolean", "Reports that only retell a price move are kept"),
        Column("session", "int", "From session_date: -1, 0 or 1"),
        count("company_days", "Pairs of a tone and a return"),
        *with_interval("correlation", "Spearman's"),
        *_TEST,
    ),
    key=("reader", "with_price_moves", "session"),
)

SIGNAL_TESTS = Table(
    "gold.signal_tests",
    "Whether a signal ranks the abnormal returns that follow its session's close",
    (
        Column("signal", "string", "A column of gold.company_signals, or the baseline past_return"),
        _HORIZON,
        count("sessions", "Sessions in which it ranked five companies or more"),
        *with_interval("correlation", "Mean of the sessions' rank correlations"),
        Column(
            "gross_spread_pct", "double", "The top third's return less the bottom third's, in %"
        ),
        *with_interval("spread_pct", "That spread after costs"),
        *_TEST,
    ),
    key=("signal", "horizon"),
)

RISK_TESTS = Table(
    "gold.risk_tests",
    "Walk-forward forecasts of the companies' variance and volume, each against a simpler model",
    (
        Column("target", "string", "volatility or volume"),
        _HORIZON,
        Column("model", "string", "har, with vix, news or both"),
        Column("baseline", "string", "ewma, or the model less its last part"),
        count("sessions", "Sessions forecast"),
        Column("qlike", "double", "The model's mean loss"),
        Column("baseline_qlike", "double", "The baseline's"),
        *with_interval("gain_pct", "How much lower the model's is, in %"),
        *_TEST,
    ),
    key=("target", "horizon", "model"),
)
