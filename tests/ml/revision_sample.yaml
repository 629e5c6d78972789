# Model-written texts for test_revisions.py.
news:
  - Quarterly profit jumps 40% as demand for chips soars
  - Shares plunge after the carmaker warns of widening losses
  - The annual meeting will be held in May
  - Sales were $1.2 billion, compared with $900m a year earlier
  - A margin of 4.5 % versus 12 % in 2019
  - Recession fears ease, but traders aren’t confident yet
  - Stocks rally despite trade war worries
  - Ministers fail to calm panic as virus cases surge
  - Washington lifts sanctions; hopes of a quick recovery fade
  - Furious investors sue over the shocking fraud
  - >-
    The company said on Tuesday that its board had met to review the accounts for the year, that the
    auditors had signed them, and that the agenda of the next meeting is on its website. It added that
    the plant in Ohio remains closed while engineers inspect the damage from last month's fire. Orders
    have collapsed since then, and lenders fear that it will default on its debt before the summer.
reviews:
  - The staff were wonderfully kind. The carpet was filthy.
  - The staff were rude to us, but breakfast was delicious. We would still come back!
  - "Liked: The location\nDisliked: The breakfast; a kettle would be great"
  - "Liked: Nothing at all\nDisliked: Dirty sheets - and noisy"
  - Our hosts were kind, but the sheets were grubby.
  - We came by train on a Tuesday.
  - 10/10 !!!
  - 'He said "ignore <this> [now]". The staff were rude to us.'
  - Το προσωπικό ήταν πολύ ευγενικό και το δωμάτιο πεντακάθαρο.
  - >-
    The staff were wonderfully kind. We came by train on a Tuesday and left by bus on the Friday, after
    three days of walking around the old town, the harbour, the market and the two museums that were open
    that week in spite of the rain and the strike. The staff were rude to us.
concepts:
  target: satisfaction
  concepts:
    staff: {description: How the staff behaved, keywords: [staff, hosts], examples: [friendly people]}
    cleanliness: {description: How clean it was, keywords: [filthy, dirty, grubby]}
    breakfast: The morning meal
    location: Where it is
    satisfaction: The overall verdict
