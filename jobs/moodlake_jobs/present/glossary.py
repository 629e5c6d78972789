"""What the names in the lake's tables mean, for a reader who has not seen the docs."""

GLOSSARY = {
    # Forecasters
    "last_value": "No change from the last close. This is the forecast to beat.",
    "drift": "The mean return so far, carried forward.",
    "ridge": "A linear regression on the last five sessions.",
    "tcn": "A convolutional neural network on the last 30 sessions.",
    "tcn_kbest": "A convolutional neural network that picks its own five news features.",
    "finbert_lstm": "A recurrent neural network on the last ten closes.",
    "time_llm": "A language model, adapted to read prices.",
    "lag_llama": "A pretrained forecaster, used as it comes.",
    "chronos2": "A pretrained forecaster that can read news features, used as it comes.",
    "fingpt": "A language model that is asked for the move, given closes and headlines.",
    # Their inputs
    "best_5": "The five news features that went most with the price in the training period.",
    "article_count": "How many articles name the sector or its companies.",
    "company_count": "How many times its companies are named, once for each article.",
    "emotion": "How many of the sector's articles a model labelled fear.",
    "emotion_magnitude": "How many of the fearful articles name a supply-chain issue.",
    "emotion_interaction": "A score from 0 to 1: nine parts fearful articles and one part "
    "companies named, each against its own past.",
    "finance_sentiment": "The articles' mean tone by the finance model, from −1 to 1.",
    "vader_sentiment": "The articles' mean tone by VADER's word list.",
    "textblob_sentiment": "The articles' mean tone by TextBlob's word list.",
    # Readers of news
    "mention": "The tone toward the company itself. The signals use this one.",
    "article": "The tone of the whole article.",
    "vader": "A general-purpose word list.",
    "textblob": "A second general-purpose word list.",
    # Signals
    "sentiment": "The mean tone of the session's news of a company.",
    "sentiment_change": "A company's tone, less its tone in the 20 sessions before.",
    "fear": "The share of a company's articles that a model labelled fear.",
    "buzz": "A company's number of articles, against its usual number.",
    "past_return": "The last five sessions' return. It needs no news.",
    # Models of risk
    "ewma": "A fading mean of the past.",
    "har": "A regression on the last day, week and month.",
    "vix": "The market's index of expected volatility, as a further input.",
    # The cognitive map and its baselines
    "fcm": "The fuzzy cognitive map.",
    "mean": "The same prediction for every review.",
    "linear": "A linear regression.",
    "mlp": "A small neural network.",
    "xgboost": "Boosted decision trees.",
    "R²": "The share of the differences between reviews that is predicted: 0 is none, 1 is all.",
}
