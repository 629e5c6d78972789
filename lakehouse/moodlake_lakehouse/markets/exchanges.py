"""The names that data vendors give exchanges, and their ISO 10383 codes."""

import re

# A ticker's suffix, as Yahoo and Reuters write it, and then the exchange's other names.
_EXCHANGES = {
    "XNYS": (
        None,
        "new york|nyse.*|amex|cboe.*|bats|nyq|nms|ngm|ncm|otc.*|pnk|us"
        "|nasdaq ?(g[sm]|cm|global.*|capital.*)?|xnas|xngs|xnms|xncm|xase|arcx",
    ),
    "XLON": ("L", "london|lse|lon"),
    "XETR": ("DE", ".*xetra|ger|etr"),
    "XFRA": ("F", "frankfurt|fra|fse"),
    "XPAR": ("PA", "(euronext )?paris|epa"),
    "XAMS": ("AS", "(euronext )?amsterdam"),
    "XSWX": ("SW|S", "six( swiss)?|zurich"),
    "XMIL": ("MI", "milan|borsa italiana"),
    "XMAD": ("MC", "madrid"),
    "XSTO": ("ST", ".*stockholm"),
    "XCSE": ("CO", ".*copenhagen"),
    "XHEL": ("HE", ".*helsinki"),
    "XOSL": ("OL", ".*oslo"),
    "XBRU": ("BR", ".*brussels"),
    "XSHG": ("SS|SZ", "shanghai|shenzhen"),
    "XTAI": ("TW", "taiwan"),
    "BVMF": ("SA", "sao paulo|b3"),
    "XTKS": ("T", "tokyo"),
    "XHKG": ("HK", "hong kong"),
    "XTSE": ("TO", "toronto"),
    "XASX": ("AX", "sydney"),
    "XKRX": ("KS", "korea|seoul"),
    "XBOM": ("NS|BO", "bombay|nse"),
    "XSES": ("SI", "singapore|sgx"),
    "XSAU": ("SR", "saudi|riyadh|tadawul"),
    "XTAE": ("TA", "tel aviv"),
}


def exchange_code(name: str) -> str:
    """Returns the code of an exchange that has a calendar. Raises ValueError if there is none."""
    plain = re.sub(r"( stock)? exchange(,? inc\.?)?$", "", " ".join(name.lower().split()))
    for code, (_, names) in _EXCHANGES.items():
        if re.fullmatch(f"{code.lower()}|{names}", plain):
            return code
    import exchange_calendars as calendars

    if name.upper() not in calendars.get_calendar_names():
        raise ValueError(
            f"{name[:40]} is not an exchange that has a calendar, such as XNYS or XLON"
        )
    return str(calendars.resolve_alias(name.upper()))


def exchange_of_ticker(ticker: str) -> str | None:
    codes = (
        c for c, (ends, _) in _EXCHANGES.items() if ends and re.search(rf"\.({ends})$", ticker)
    )
    return next(codes, None)
