"""A headline without the tags and credits that differ between copies of one story."""

from pyspark.sql import Column
from pyspark.sql import functions as F

_WIRE_TAG = r"((update|wrapup) ?\d*|rpt|refile|corrected|brief|exclusive|breaking) ?[-:–—] ?"
# Any other ending may be the news itself, as in "Boeing - CEO resigns", and so it stays.
_CREDITS = (
    r"sources?|reports?|media|\S+\.(com|net|org|co\.uk)|(the )?(afp|ap|axios|barron.s|bbc|benzinga"
    r"|bloomberg|business insider|cnbc|cnn|economist|forbes|fortune|fox business|ft|guardian"
    r"|handelsblatt|independent|marketwatch|morningstar|motley fool|msn|nikkei|npr|nyt|politico"
    r"|reuters|seeking alpha|techcrunch|telegraph|thestreet|usa today|verge|wall street journal"
    r"|wsj|xinhua|yahoo( finance)?|zacks)"
)
_PRESS_WORD = "Chronicle|Daily|Gazette|Herald|Journal|News|Newswire|Post|Press|Times|Tribune|Wire"
_OTHER_OUTLET = rf"(?!Good |Bad )(\p{{Lu}}\S* ){{0,3}}({_PRESS_WORD})( \p{{Lu}}\S*)?"


def bare_headline(title: Column) -> Column:
    credit = f"((?i:{_CREDITS})|{_OTHER_OUTLET})"
    return F.regexp_replace(title, rf"^(?i:{_WIRE_TAG})+|( [-|–—] {credit}| \({credit}\))+$", "")
